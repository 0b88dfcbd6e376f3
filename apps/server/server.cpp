#include "server/server.hpp"

#include <cstdlib>
#include <utility>

#include "bots/bot_cache.hpp"
#include "core/try.hpp"
#include "server/gateway.hpp"
#include "server/native_platform.hpp"
#include "server/network.hpp"
#include "store/sqlite_group_store.hpp"
#include "store/sqlite_room_store.hpp"
#include "system/process.hpp"
#include "system/terminal.hpp"

namespace sambiki {
namespace {

ServerAddresses addresses_of(const Endpoint& bound, const std::optional<Url>& public_url) {
  const bool everywhere = bound.address == "0.0.0.0" || bound.address == "::";
  ServerAddresses addresses{http_url(everywhere ? "127.0.0.1" : bound.address, bound.port), {}};
  if (public_url) {
    addresses.shared = public_url->text();
  } else if (everywhere) {
    const auto home = home_address(network_interfaces());
    if (home) addresses.shared = http_url(*home, bound.port);
  } else if (!is_loopback(bound.address)) {
    addresses.shared = addresses.local;
  }
  return addresses;
}

}  // namespace

Result<void> serve(ServerOptions options,
                   const std::function<void(const ServerAddresses&)>& on_listening) {
  survive_failed_writes();

  const ServerLimits limits;
  Network network(limits);
  const auto bound = network.listen(options.host, options.port);
  SAMBIKI_TRY(bound);
  const auto writer = Database::open(options.data);
  SAMBIKI_TRY(writer);
  const auto reader = Database::open(options.data);
  SAMBIKI_TRY(reader);
  const ServerAddresses addresses = addresses_of(*bound, options.public_url);

  Log log(write_to_stderr);
  SqliteRoomStore rooms(**writer, **reader);
  SqliteGroupStore groups(**writer);
  BotCache bots;
  NativePlatform platform([&](auto job) { network.post(std::move(job)); }, log);
  Service service({platform, rooms, groups, options.campaign, bots, addresses.shared});
  std::vector<std::string> host_names = own_host_names();
  host_names.push_back(lower_case(options.host));
  Gateway gateway(service, Page(std::move(options.page)), log,
                  {std::move(host_names), options.public_url, limits.requests});

  log.info("started", {{"address", bound->address}, {"port", bound->port}});
  on_listening(addresses);
  network.run(
      gateway,
      [&](std::size_t connections) {
        service.tick();
        gateway.tick(connections);
      },
      [&](const std::exception& fault) {
        log.warn("fault", {{"type", typeid(fault).name()}});
      });

  const bool idle = platform.stop();
  log.info("stopped");
  if (!idle) std::_Exit(EXIT_SUCCESS);
  return {};
}

}  // namespace sambiki
