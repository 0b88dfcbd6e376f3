#include "system/network.hpp"

#include <array>
#include <filesystem>

#include <winsock2.h>
#include <ws2tcpip.h>
// This needs <winsock2.h> before it.
#include <iphlpapi.h>

namespace sambiki {

std::vector<NetworkInterface> network_interfaces() {
  constexpr std::size_t kRoomInAdapters = 512;
  std::vector<IP_ADAPTER_ADDRESSES> list(kRoomInAdapters);
  auto size = static_cast<ULONG>(list.size() * sizeof list.front());
  if (GetAdaptersAddresses(AF_INET, 0, nullptr, list.data(), &size) != NO_ERROR) return {};

  std::vector<NetworkInterface> found;
  for (const auto* adapter = list.data(); adapter != nullptr; adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp || adapter->FirstUnicastAddress == nullptr) continue;
    const SOCKADDR* address = adapter->FirstUnicastAddress->Address.lpSockaddr;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(address)->sin_addr, text.data(),
              text.size());
    // The description names the driver, such as "VirtualBox Host-Only…", in every language.
    found.push_back({std::filesystem::path(adapter->Description).string(), text.data()});
  }
  return found;
}

}  // namespace sambiki
