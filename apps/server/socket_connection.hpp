#pragma once

#include <optional>

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "server/connection.hpp"

namespace sambiki {

using BeastRequest = boost::beast::http::request<boost::beast::http::string_body>;

/// Takes `socket` over as a room's WebSocket, or leaves it be and returns the refusal to send.
std::optional<HttpResponse> start_socket(Connections& all, Socket& socket,
                                         const BeastRequest& upgrade, const HttpRequest& request);

}  // namespace sambiki
