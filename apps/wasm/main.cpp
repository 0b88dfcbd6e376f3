// What JavaScript sees of the module. web/src/offline/engine.ts describes the same from its side.

#include <utility>

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "wasm/engine.hpp"
#include "wasm/probes.hpp"

namespace sambiki {
namespace {

using emscripten::val;

class JsHost : public Host {
 public:
  explicit JsHost(val host) : host_(std::move(host)), documents_(host_["documents"]) {}

  std::optional<std::string> read(const std::string& key) override {
    const val text = documents_.call<val>("read", key);
    if (text.isUndefined()) return std::nullopt;
    return text.as<std::string>();
  }

  void write(const std::string& key, const std::string& text) override {
    documents_.call<void>("write", key, text);
  }

  void remove(const std::string& key) override { documents_.call<void>("write", key, val::null()); }

  std::vector<std::string> names(const std::string& prefix) override {
    return emscripten::vecFromJSArray<std::string>(documents_.call<val>("names", prefix));
  }

  void answer(int id, const Response& response) override {
    host_.call<void>("answer", id, response.status, response.body);
  }

  void state(int id, const std::string& json) override { host_.call<void>("state", id, json); }

  void random_bytes(std::span<std::uint8_t> bytes) override {
    const val view(emscripten::typed_memory_view(bytes.size(), bytes.data()));
    val::global("crypto").call<void>("getRandomValues", view);
  }

  void warn(const std::string& text) override { val::global("console").call<void>("warn", text); }

 private:
  val host_;
  val documents_;
};

class JsEngine {
 public:
  explicit JsEngine(val host)
      : host_(std::move(host)), engine_(host_, builtin_campaign().value()) {}

  void request(int id, std::string method, std::string path, std::string token, std::string body) {
    engine_.request(id, {std::move(method), std::move(path), std::move(token), std::move(body)});
  }

  void watch(int id, std::string path, std::string token) {
    engine_.watch(id, {"GET", std::move(path), std::move(token)});
  }

  void unwatch(int id) { engine_.unwatch(id); }
  [[nodiscard]] bool busy() const { return engine_.busy(); }
  void work() { engine_.work(); }
  void restart() { engine_.restart(); }

 private:
  JsHost host_;
  Engine engine_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(sambiki) {
  emscripten::class_<JsEngine>("Engine")
      .constructor<val>()
      .function("request", &JsEngine::request)
      .function("watch", &JsEngine::watch)
      .function("unwatch", &JsEngine::unwatch)
      .function("busy", &JsEngine::busy)
      .function("work", &JsEngine::work)
      .function("restart", &JsEngine::restart);
  emscripten::function("probeReplay", &probe_replay);
  emscripten::function("probeSimulate", &probe_simulate);
  emscripten::function("probeDaily", &probe_daily);
}

}  // namespace sambiki
