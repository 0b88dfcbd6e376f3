#include "server/sharing.hpp"

#include <utility>

#include "core/try.hpp"
#include "system/process.hpp"

namespace sambiki {
namespace {

constexpr const char* kLoopback = "127.0.0.1";
constexpr const char* kEverywhere = "0.0.0.0";
constexpr int kTicksPerLook = 5;

bool listens_everywhere(const Endpoint& bound) {
  return bound.address == kEverywhere || bound.address == "::";
}

const char* system_word() {
  switch (this_system()) {
    case System::windows: return "windows";
    case System::macos: return "macos";
    case System::gnu_linux: break;
  }
  return "linux";
}

}  // namespace

Sharing::Sharing(Network& network, Log& log, Endpoint bound, const std::optional<Url>& public_url,
                 std::string owner_key)
    : network_(network),
      log_(log),
      bound_(std::move(bound)),
      behind_proxy_(public_url.has_value()),
      computer_{.owner_key = std::move(owner_key), .system = system_word()} {
  if (public_url) {
    computer_.shared = true;
    computer_.public_url = public_url->text();
  } else if (bound_.address == kLoopback || bound_.address == kEverywhere) {
    computer_.share = [this](bool wanted) { return share(wanted); };
  }
  find_address();
}

void Sharing::tick() {
  if (++ticks_ % kTicksPerLook == 0) find_address();
}

Result<void> Sharing::share(bool wanted) {
  if (wanted == computer_.shared) return {};
  const auto moved = network_.listen(wanted ? kEverywhere : kLoopback, bound_.port);
  if (!moved) {
    SAMBIKI_TRY(network_.listen(bound_.address, bound_.port));
    return fail(moved.error());
  }
  bound_ = *moved;
  if (!wanted) network_.send_away_others();
  find_address();
  log_.info("listening", {{"address", bound_.address}, {"port", bound_.port}});
  return {};
}

void Sharing::find_address() {
  if (behind_proxy_) return;
  computer_.shared = !is_loopback(bound_.address);
  std::optional<std::string> address;
  if (computer_.shared) {
    address = listens_everywhere(bound_) ? home_address(network_interfaces()) : bound_.address;
  }
  computer_.public_url = address ? std::optional(http_url(*address, bound_.port)) : std::nullopt;
}

std::string local_address(const Endpoint& bound) {
  return http_url(listens_everywhere(bound) ? kLoopback : bound.address, bound.port);
}

}  // namespace sambiki
