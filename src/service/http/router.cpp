#include "service/http/router.hpp"

#include <algorithm>
#include <utility>

namespace sambiki {
namespace {

/// Removes and returns what comes before the next slash but one, as "/api" from "/api/rooms".
std::string_view take_segment(std::string_view& path) {
  const std::string_view segment = path.substr(0, path.find('/', 1));
  path.remove_prefix(segment.size());
  return segment;
}

}  // namespace

std::optional<std::vector<std::string>> match_path(std::string_view pattern,
                                                   std::string_view path) {
  std::vector<std::string> params;
  while (!pattern.empty() && !path.empty()) {
    const std::string_view wanted = take_segment(pattern);
    const std::string_view found = take_segment(path);
    if (wanted == "/*" && found.size() > 1) {
      params.emplace_back(found.substr(1));
    } else if (wanted != found) {
      return std::nullopt;
    }
  }
  if (!pattern.empty() || !path.empty()) return std::nullopt;
  return params;
}

void Router::add(std::string method, std::string pattern, Handler handler, std::size_t body_limit) {
  add_deferred(
      std::move(method), std::move(pattern),
      [handler = std::move(handler)](const Request& request, const Reply& reply) {
        return handler(request).map(reply);
      },
      body_limit);
}

void Router::add_deferred(std::string method, std::string pattern, DeferredHandler handler,
                          std::size_t body_limit) {
  routes_.push_back({std::move(method), std::move(pattern), std::move(handler), body_limit});
}

const Router::Route* Router::find(const Request& request) const {
  const auto found = std::find_if(routes_.begin(), routes_.end(), [&](const Route& route) {
    return route.method == request.method && match_path(route.pattern, request.path());
  });
  return found == routes_.end() ? nullptr : &*found;
}

std::size_t Router::body_limit(const Request& request) const {
  const Route* route = find(request);
  return route != nullptr ? route->body_limit : kUsualBodyLimit;
}

std::string_view Router::pattern(const Request& request) const {
  for (const Route& route : routes_) {
    if (match_path(route.pattern, request.path())) return route.pattern;
  }
  return {};
}

std::set<std::string_view> Router::methods(std::string_view path) const {
  std::set<std::string_view> found;
  for (const Route& route : routes_) {
    if (match_path(route.pattern, path)) found.insert(route.method);
  }
  return found;
}

void Router::dispatch(Request request, const Reply& reply) const {
  const Route* route = find(request);
  if (route == nullptr) {
    reply(refusal(pattern(request).empty() ? error_of("no_such_route")
                                           : error_of("method_not_allowed")));
  } else if (request.body.size() > route->body_limit) {
    reply(refusal(body_too_large(route->body_limit)));
  } else {
    request.params = match_path(route->pattern, request.path()).value_or(request.params);
    if (const auto handled = route->handler(request, reply); !handled) {
      reply(refusal(handled.error()));
    }
  }
}

Error body_too_large(std::size_t limit) {
  return error_of("too_large.body", {{"kib", limit / 1024}});
}

}  // namespace sambiki
