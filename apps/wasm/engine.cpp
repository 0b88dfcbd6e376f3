#include "wasm/engine.hpp"

#include <map>
#include <utility>

#include "service/service.hpp"
#include "wasm/kept_groups.hpp"
#include "wasm/kept_rooms.hpp"
#include "wasm/worker_platform.hpp"

namespace sambiki {
namespace {

/// WebAssembly never gives memory back, and a phone ends a tab that takes too much.
constexpr std::size_t kBotCacheBytes = std::size_t{48} << 20;

}  // namespace

struct Engine::Session {
  Session(Host& host, const Campaign& campaign, BotCache& bots)
      : platform(host),
        rooms(host),
        groups(host),
        service(ServiceParts{platform, rooms, groups, campaign, bots}) {
    // The service does this on a tick, and gets none here: in one browser nobody is ever away.
    static_cast<void>(rooms.forget_rooms(platform.now() - ServiceLimits{}.room_is_deleted_after));
  }

  WorkerPlatform platform;
  KeptRooms rooms;
  KeptGroups groups;
  Service service;
  std::map<int, Watch> watches;
};

Engine::Engine(Host& host, Campaign campaign)
    : host_(host), campaign_(std::move(campaign)), bots_(kBotCacheBytes) {
  restart();
}

Engine::~Engine() = default;

void Engine::request(int id, Request request) {
  session_->service.handle(std::move(request),
                           [this, id](const Response& response) { host_.answer(id, response); });
  finish_saving();
}

void Engine::watch(int id, const Request& request) {
  Watcher watcher;
  watcher.send = [this, id](const auto& state) { host_.state(id, *state); };
  watcher.end = [this, id](const Error& error) { host_.answer(id, refusal(error)); };
  if (auto watch = session_->service.watch(request, std::move(watcher))) {
    session_->watches[id] = std::move(*watch);
  } else {
    host_.answer(id, refusal(watch.error()));
  }
  finish_saving();
}

void Engine::unwatch(int id) {
  session_->watches.erase(id);
  finish_saving();
}

bool Engine::busy() const { return session_->platform.has_work(); }

void Engine::work() {
  session_->platform.work(Queue::reports);
  finish_saving();
}

void Engine::restart() {
  session_.reset();
  session_ = std::make_unique<Session>(host_, campaign_, bots_);
}

void Engine::finish_saving() {
  while (session_->platform.work(Queue::groups)) {
  }
  session_->groups.flush();
}

}  // namespace sambiki
