#include "server/server.hpp"

#include <cstdlib>
#include <utility>

#include "bots/bot_cache.hpp"
#include "core/try.hpp"
#include "server/gateway.hpp"
#include "server/native_platform.hpp"
#include "server/network.hpp"
#include "server/sharing.hpp"
#include "server/tenancy.hpp"
#include "store/sqlite_group_store.hpp"
#include "store/sqlite_room_store.hpp"
#include "system/process.hpp"
#include "system/terminal.hpp"

namespace sambiki {
namespace {

// A browser keeps a player's groups by address, so the next ports come before a random one.
Result<Endpoint> listen_as_asked(Network& network, const ServerOptions& options) {
  constexpr int kNextPorts = 9;
  auto bound = network.listen(options.host, options.port);
  for (int step = 1; !bound && options.port_may_move && step <= kNextPorts + 1; ++step) {
    const int port = step <= kNextPorts ? options.port + step : 0;
    bound = network.listen(options.host, static_cast<std::uint16_t>(port));
  }
  return bound;
}

}  // namespace

Result<void> serve(ServerOptions options,
                   const std::function<void(const ServerAddresses&)>& on_listening) {
  survive_failed_writes();

  const ServerLimits limits;
  Network network(limits);
  const auto bound = listen_as_asked(network, options);
  SAMBIKI_TRY(bound);
  const std::string local = local_address(*bound);
  const auto tenancy = Tenancy::take(options.data, local);
  SAMBIKI_TRY(tenancy);
  const auto database = Database::open(options.data);
  SAMBIKI_TRY(database);

  Log log(write_to_stderr);
  Sharing sharing(network, log, *bound, options.public_url, tenancy->owner_key());
  SqliteRoomStore rooms(**database);
  SqliteGroupStore groups(**database);
  static_cast<void>(groups.drop_unfinished());  // They stay hidden until the next start.
  BotCache bots;
  NativePlatform platform([&](auto job) { network.post(std::move(job)); }, log);
  Service service({platform, rooms, groups, options.campaign, bots, &sharing.computer()});
  std::vector<std::string> host_names = home_names(machine_name());
  host_names.push_back(lower_case(options.host));
  Gateway gateway(service, Page(std::move(options.page)), log,
                  {std::move(host_names), options.public_url, limits.requests});

  log.info("started", {{"address", bound->address}, {"port", bound->port}});
  on_listening({local, owner_address(local, tenancy->owner_key()), sharing.computer().public_url});
  network.run(
      gateway,
      [&](std::size_t connections) {
        service.tick();
        sharing.tick();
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
