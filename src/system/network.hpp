#pragma once

#include <string>
#include <vector>

namespace sambiki {

struct NetworkInterface {
  std::string name;
  std::string address;
};

/// The IPv4 interfaces that are up.
std::vector<NetworkInterface> network_interfaces();

}  // namespace sambiki
