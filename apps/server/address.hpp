#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "system/network.hpp"

namespace sambiki {

/// An http or https address, in lower case but for its path.
struct Url {
  /// As a browser writes it in `Origin`: "https://example.org:8443".
  std::string origin;
  std::string host;
  /// Ends in a slash.
  std::string path;

  [[nodiscard]] std::string text() const { return origin + path; }
};

Result<Url> parse_public_url(std::string_view text);

std::string http_url(std::string_view address, std::uint16_t port);

/// "example.org" from "Example.org:80", and "::1" from "[::1]:80". Empty if it is malformed.
std::string host_of(std::string_view authority);

std::string lower_case(std::string_view text);

bool is_ip_address(const std::string& host);
bool is_loopback(std::string_view address);

/// What limits count an address as: itself, or for IPv6 its /64, since a home is given all of one.
std::string client_name(const std::string& address);

std::string machine_name();

/// The names under which a home network's router may know a machine.
std::vector<std::string> home_names(std::string_view machine);

/// The address that a phone on the same Wi-Fi is most likely to reach.
std::optional<std::string> home_address(const std::vector<NetworkInterface>& interfaces);

}  // namespace sambiki
