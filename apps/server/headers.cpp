#include "server/headers.hpp"

#include <algorithm>
#include <ctime>

#include <boost/beast/core/string.hpp>
#include <boost/beast/http/rfc7230.hpp>
#include <fmt/chrono.h>

namespace sambiki {

bool accepts_gzip(std::string_view accept_encoding) {
  using boost::beast::iequals;
  bool any = false;
  // One item at a time, since Beast gives an item with no parameters those of the one before.
  for (std::string_view rest = accept_encoding; !rest.empty();) {
    const std::string_view item = rest.substr(0, rest.find(','));
    rest.remove_prefix(std::min(rest.size(), item.size() + 1));
    for (const auto& [coding, parameters] : boost::beast::http::ext_list(item)) {
      const bool wanted = std::none_of(parameters.begin(), parameters.end(), [](const auto& each) {
        return iequals(each.first, "q") && each.second.find_first_not_of("0.") == std::string::npos;
      });
      if (iequals(coding, "gzip") || iequals(coding, "x-gzip")) return wanted;
      if (coding == "*") any = wanted;
    }
  }
  return any;
}

bool names_etag(std::string_view if_none_match, std::string_view etag) {
  return if_none_match == "*" ||
         if_none_match.find(etag.substr(etag.find('"'))) != std::string_view::npos;
}

std::string http_date(std::chrono::milliseconds since_1970) {
  const std::time_t time = std::chrono::floor<std::chrono::seconds>(since_1970).count();
  return fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(time));
}

}  // namespace sambiki
