#pragma once

#include <optional>
#include <string>

#include "server/address.hpp"
#include "server/log.hpp"
#include "server/network.hpp"
#include "service/owner/computer.hpp"

namespace sambiki {

/// Who can reach the server, and at what address. The owner may switch between loopback and the
/// home network, unless a proxy stands in front or `--host` names some other address.
class Sharing {
 public:
  Sharing(Network& network, Log& log, Endpoint bound, const std::optional<Url>& public_url,
          std::string owner_key);
  Sharing(const Sharing&) = delete;
  Sharing& operator=(const Sharing&) = delete;
  ~Sharing() = default;

  [[nodiscard]] const Computer& computer() const { return computer_; }

  /// Call about once a second: a laptop may join another Wi-Fi, and get another address.
  void tick();

 private:
  Result<void> share(bool wanted);
  void find_address();

  Network& network_;
  Log& log_;
  Endpoint bound_;
  bool behind_proxy_;
  Computer computer_;
  int ticks_ = 0;
};

/// Where a browser on this machine finds a server that listens at `bound`.
std::string local_address(const Endpoint& bound);

}  // namespace sambiki
