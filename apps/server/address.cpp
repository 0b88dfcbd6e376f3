#include "server/address.hpp"

#include <algorithm>
#include <cctype>
#include <span>

#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/host_name.hpp>
#include <boost/url/authority_view.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/url.hpp>
#include <fmt/format.h>

namespace sambiki {
namespace {

std::optional<boost::asio::ip::address> ip_address(const std::string& text) {
  boost::system::error_code malformed;
  const auto address = boost::asio::ip::make_address(text, malformed);
  return malformed ? std::nullopt : std::optional(address);
}

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [&](auto start) { return text.starts_with(start); });
}

/// Containers, virtual machines and tunnels have private addresses too, which no phone can reach.
int homeliness(const NetworkInterface& adapter) {
  if (is_loopback(adapter.address) || adapter.address.starts_with("169.254.")) return 0;
  if (starts_with_any(lower_case(adapter.name),
                      {"docker", "br-",       "bridge", "veth",      "virbr",   "vboxnet",
                       "vmnet",  "lxc",       "lxd",    "cni",       "podman",  "tun",
                       "utun",   "tap",       "wg",     "tailscale", "hyper-v", "virtualbox",
                       "vmware", "wireguard", "wintun", "zerotier"})) {
    return 1;
  }
  if (adapter.address.starts_with("192.168.")) return 4;
  return starts_with_any(adapter.address, {"10.", "172."}) ? 3 : 2;
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return lower;
}

std::string host_of(std::string_view authority) {
  const auto parsed = boost::urls::parse_authority(authority);
  if (!parsed || parsed->has_userinfo()) return {};
  std::string host = lower_case(std::string(parsed->encoded_host_address()));
  if (host.ends_with('.')) host.pop_back();
  return host;
}

Result<Url> parse_public_url(std::string_view text) {
  using boost::urls::scheme;
  const auto parsed = boost::urls::parse_absolute_uri(text);
  const bool secure = parsed && parsed->scheme_id() == scheme::https;
  if (!parsed || (!secure && parsed->scheme_id() != scheme::http) || parsed->has_query() ||
      parsed->has_userinfo() || parsed->encoded_host().empty()) {
    return fail("bad_public_url");
  }
  boost::urls::url url = *parsed;
  if (url.port() == (secure ? "443" : "80")) url.remove_port();
  std::string path(url.encoded_path());
  if (!path.ends_with('/')) path += '/';
  return Url{lower_case(std::string(url.encoded_origin())),
             host_of(std::string(url.encoded_authority())), path};
}

std::string http_url(std::string_view address, std::uint16_t port) {
  if (address.find(':') == std::string_view::npos) {
    return fmt::format("http://{}:{}/", address, port);
  }
  return fmt::format("http://[{}]:{}/", address, port);
}

bool is_ip_address(const std::string& host) { return ip_address(host).has_value(); }

bool is_loopback(std::string_view address) {
  return address == "::1" || starts_with_any(address, {"127.", "::ffff:127."});
}

std::string client_name(const std::string& address) {
  constexpr std::size_t kHostBytes = 8;
  const auto parsed = ip_address(address);
  if (!parsed || parsed->is_v4() || parsed->is_loopback() || parsed->to_v6().is_v4_mapped()) {
    return address;
  }
  auto bytes = parsed->to_v6().to_bytes();
  std::ranges::fill(std::span(bytes).last(kHostBytes), 0);
  return boost::asio::ip::address_v6(bytes).to_string();
}

// Nobody on the internet can register a name under these endings, so none can be rebound.
std::vector<std::string> home_names(std::string_view machine) {
  const std::string name = lower_case(machine);
  const std::string stem = name.substr(0, name.find('.'));
  std::vector<std::string> names{name, stem};
  for (const char* ending : {".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain",
                             ".fritz.box", ".speedport.ip", ".station"}) {
    names.push_back(stem + ending);
  }
  return names;
}

std::string machine_name() {
  boost::system::error_code unknown;
  return boost::asio::ip::host_name(unknown);
}

std::optional<std::string> home_address(const std::vector<NetworkInterface>& interfaces) {
  const auto best = std::ranges::max_element(interfaces, {}, homeliness);
  if (best == interfaces.end() || homeliness(*best) == 0) return std::nullopt;
  return best->address;
}

}  // namespace sambiki
