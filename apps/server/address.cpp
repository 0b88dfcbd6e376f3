#include "server/address.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <span>

#include <arpa/inet.h>
#include <fmt/format.h>
#include <unistd.h>

namespace sambiki {
namespace {

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [&](auto start) { return text.starts_with(start); });
}

/// Containers, virtual machines and tunnels have private addresses too, which no phone can reach.
int homeliness(const NetworkInterface& interface) {
  if (is_loopback(interface.address) || interface.address.starts_with("169.254.")) return 0;
  if (starts_with_any(interface.name, {"docker", "br-", "veth", "virbr", "vboxnet", "vmnet", "lxc",
                                       "lxd", "cni", "podman", "tun", "tap", "wg", "tailscale"})) {
    return 1;
  }
  if (interface.address.starts_with("192.168.")) return 4;
  return starts_with_any(interface.address, {"10.", "172."}) ? 3 : 2;
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return lower;
}

std::string host_of(std::string_view authority) {
  if (authority.starts_with('[')) return lower_case(authority.substr(1, authority.find(']') - 1));
  return lower_case(authority.substr(0, authority.find(':')));
}

Result<Url> parse_public_url(std::string_view text) {
  const Error wrong{"bad_public_url",
                    "--public-url must be an http or https address with no query, such as "
                    "https://games.example.org/."};
  const bool secure = lower_case(text).starts_with("https://");
  if (!secure && !lower_case(text).starts_with("http://")) return fail(wrong);
  const bool plain = std::ranges::all_of(text, [](char c) { return c > ' ' && c <= '~'; });
  if (!plain || text.find_first_of("?#@\\\"<>") != std::string_view::npos) {
    return fail(wrong);
  }

  const std::string_view scheme = secure ? "https://" : "http://";
  const std::string_view usual_port = secure ? ":443" : ":80";
  text.remove_prefix(scheme.size());
  std::string_view authority = text.substr(0, text.find('/'));
  std::string path(text.substr(authority.size()));
  if (!path.ends_with('/')) path += '/';
  if (authority.ends_with(usual_port)) authority.remove_suffix(usual_port.size());
  if (host_of(authority).empty()) return fail(wrong);
  return Url{std::string(scheme) + lower_case(authority), host_of(authority), path};
}

std::string http_url(std::string_view address, std::uint16_t port) {
  if (address.find(':') == std::string_view::npos) {
    return fmt::format("http://{}:{}/", address, port);
  }
  return fmt::format("http://[{}]:{}/", address, port);
}

bool is_ip_address(const std::string& host) {
  in6_addr parsed{};
  return inet_pton(AF_INET, host.c_str(), &parsed) == 1 ||
         inet_pton(AF_INET6, host.c_str(), &parsed) == 1;
}

bool is_loopback(std::string_view address) {
  return address == "::1" || starts_with_any(address, {"127.", "::ffff:127."});
}

std::string client_name(const std::string& address) {
  constexpr std::size_t kHostBytes = 8;
  in6_addr parsed{};
  if (is_loopback(address) || inet_pton(AF_INET6, address.c_str(), &parsed) != 1 ||
      IN6_IS_ADDR_V4MAPPED(&parsed)) {
    return address;
  }
  std::ranges::fill(std::span(parsed.s6_addr).last(kHostBytes), 0);
  std::array<char, INET6_ADDRSTRLEN> text{};
  return inet_ntop(AF_INET6, &parsed, text.data(), text.size());
}

std::vector<std::string> own_host_names() {
  std::array<char, 256> buffer{};
  if (gethostname(buffer.data(), buffer.size() - 1) != 0) return {};
  const std::string name = lower_case(buffer.data());
  const std::string stem = name.substr(0, name.find('.'));
  return {name, stem, stem + ".local", stem + ".lan", stem + ".home.arpa"};
}

std::optional<std::string> home_address(const std::vector<NetworkInterface>& interfaces) {
  const auto best = std::ranges::max_element(interfaces, {}, homeliness);
  if (best == interfaces.end() || homeliness(*best) == 0) return std::nullopt;
  return best->address;
}

}  // namespace sambiki
