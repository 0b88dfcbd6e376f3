#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/error.hpp"

namespace sambiki {

/// The machine that serves, which its shell keeps up to date. In a browser's worker all is empty.
struct Computer {
  /// The token of the owner's routes. While it is empty, nobody is the owner.
  std::string owner_key = {};
  /// "linux", "macos" or "windows", for advice on its firewall.
  std::string system = {};
  /// Whether other devices may connect.
  bool shared = false;
  /// Where invitations point. A shared computer that is on no network has none.
  std::optional<std::string> public_url = {};
  /// Lets the home network in, or shuts it out. Empty where the command line has decided.
  std::function<Result<void>(bool)> share = {};
};

inline const Computer kNoComputer;

}  // namespace sambiki
