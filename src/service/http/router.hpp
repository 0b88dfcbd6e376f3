#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "service/http/message.hpp"

namespace sambiki {

/// Finds the handler for a method and a path. In a pattern, `*` matches one segment.
class Router {
 public:
  /// Answers at once; an error becomes its refusal.
  using Handler = std::function<Result<Response>(const Request&)>;
  /// Either returns an error, which becomes its refusal, or sees that `reply` is called once.
  /// It may move from the request.
  using DeferredHandler = std::function<Result<void>(Request&, const Reply& reply)>;

  struct Route {
    std::string method;
    std::string pattern;
    DeferredHandler handler;
    std::size_t body_limit;
  };

  static constexpr std::size_t kUsualBodyLimit = std::size_t{256} * 1024;

  void add(std::string method, std::string pattern, Handler handler,
           std::size_t body_limit = kUsualBodyLimit);
  void add_deferred(std::string method, std::string pattern, DeferredHandler handler,
                    std::size_t body_limit = kUsualBodyLimit);

  void dispatch(Request request, const Reply& reply) const;

  /// Lets a server refuse a body from its headers, before reading it.
  [[nodiscard]] std::size_t body_limit(const Request& request) const;

  /// The pattern that the path matches, or empty. Logs name this, since a path may hold a code.
  [[nodiscard]] std::string_view pattern(const Request& request) const;

  /// The methods of the routes that `path` matches.
  [[nodiscard]] std::set<std::string_view> methods(std::string_view path) const;

  [[nodiscard]] const std::vector<Route>& routes() const { return routes_; }

 private:
  [[nodiscard]] const Route* find(const Request& request) const;

  std::vector<Route> routes_;
};

Error body_too_large(std::size_t limit);

/// The segments of `path` that the `*`s of `pattern` match, or nothing if it does not match.
std::optional<std::vector<std::string>> match_path(std::string_view pattern, std::string_view path);

}  // namespace sambiki
