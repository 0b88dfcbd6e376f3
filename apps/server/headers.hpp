#pragma once

#include <chrono>
#include <string>
#include <string_view>

// The headers of RFC 9110 that are more than a word to read or write.

namespace sambiki {

bool accepts_gzip(std::string_view accept_encoding);

/// Whether `If-None-Match` names `etag`, which is one of ours: a quoted number, weak or not.
bool names_etag(std::string_view if_none_match, std::string_view etag);

std::string http_date(std::chrono::milliseconds since_1970);

}  // namespace sambiki
