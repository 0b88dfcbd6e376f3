#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "campaign/campaign.hpp"
#include "server/address.hpp"
#include "server/page.hpp"

namespace sambiki {

struct ServerOptions {
  std::string host;
  std::uint16_t port = 0;
  /// Whether another port will do, if this one cannot be had.
  bool port_may_move = false;
  std::filesystem::path data;
  std::optional<Url> public_url;
  Campaign campaign;
  PageFiles page;
};

struct ServerAddresses {
  /// For a browser on this machine.
  std::string local;
  /// The same, with the key that makes a browser the owner's.
  std::string owner;
  /// For invitations, if other devices can reach the server.
  std::optional<std::string> shared;
};

/// Serves until SIGTERM or SIGINT. `on_listening` is called once requests can be made. If a bot is
/// still deep in thought when all else has stopped, this ends the process rather than wait for it.
Result<void> serve(ServerOptions options,
                   const std::function<void(const ServerAddresses&)>& on_listening);

}  // namespace sambiki
