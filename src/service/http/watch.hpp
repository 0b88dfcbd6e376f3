#pragma once

#include <functional>
#include <memory>
#include <string>

#include "core/error.hpp"

namespace sambiki {

/// The far end of a socket. Neither call may re-enter the service or drop the watch.
struct Watcher {
  /// Takes one state as JSON. All who watch from the same seat share the text.
  std::function<void(std::shared_ptr<const std::string>)> send;
  /// No more states will come, because the token has lost its seat.
  std::function<void(const Error&)> end;
  /// The service sets it from the request.
  Language language = {};
};

/// Keeps a watcher subscribed. It may outlive the service.
using Watch = std::shared_ptr<void>;

}  // namespace sambiki
