#include "server/network.hpp"

#include <array>
#include <csignal>
#include <future>
#include <optional>
#include <thread>

#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/socket.h>
#include <unistd.h>

namespace sambiki {
namespace {

using testing::HasSubstr;

/// Admits anything, with a body of up to a megabyte. `Origin` names the client.
class AgreeableHandler : public HttpHandler {
 public:
  /// Takes the answering of `/slow` upon itself.
  std::function<void(std::function<void(HttpResponse)>)> on_slow;

  Result<Admission> admit(const HttpRequest& request) override {
    return Admission{1'000'000, request.origin};
  }
  void handle(HttpRequest request, std::function<void(HttpResponse)> respond) override {
    request.target == "/slow" ? on_slow(std::move(respond)) : respond({});
  }
  Result<Watch> watch(const HttpRequest& /*request*/, Watcher /*watcher*/) override {
    return Watch();
  }
  HttpResponse refuse(const HttpRequest& /*request*/, const Error& error) override {
    return {429, {{"Refusal", error.code}}, {}};
  }
};

/// A client's blocking connection to a port on loopback.
class ClientLine {
 public:
  explicit ClientLine(std::uint16_t port) : file_(socket(AF_INET, SOCK_STREAM, 0)) {
    const sockaddr_in server{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
    EXPECT_EQ(connect(file_, reinterpret_cast<const sockaddr*>(&server), sizeof server), 0);
  }
  ClientLine(const ClientLine&) = delete;
  ClientLine& operator=(const ClientLine&) = delete;
  ~ClientLine() { close(file_); }

  void say(const std::string& text) const { send(file_, text.data(), text.size(), MSG_NOSIGNAL); }

  /// What comes next, which is nothing once the server has closed the line.
  [[nodiscard]] std::string hear() const {
    std::array<char, 1024> bytes{};
    const auto count = std::max<ssize_t>(0, recv(file_, bytes.data(), bytes.size(), 0));
    return {bytes.data(), static_cast<std::size_t>(count)};
  }

  [[nodiscard]] std::string ask(const std::string& headers = "") const {
    say("GET / HTTP/1.1\r\nHost: localhost\r\n" + headers + "\r\n");
    return hear();
  }

 private:
  int file_;
};

class ServerNetwork : public testing::Test {
 protected:
  std::uint16_t serve(const ServerLimits& limits) {
    network_.emplace(limits);
    const std::uint16_t port = network_->listen("127.0.0.1", 0).value().port;
    thread_ = std::jthread([this] {
      network_->run(
          handler_, [](std::size_t) {},
          [](const std::exception& fault) { FAIL() << fault.what(); });
    });
    return port;
  }

  void TearDown() override {
    if (thread_.joinable()) std::raise(SIGTERM);
  }

  AgreeableHandler handler_;
  std::optional<Network> network_;
  std::jthread thread_;
};

TEST_F(ServerNetwork, PastItsConnectionsItTurnsNewcomersAwayAndServesTheRest) {
  const auto port = serve({.connections = 2});
  const ClientLine first(port);
  std::optional<ClientLine> second(port);
  EXPECT_THAT(second->ask(), HasSubstr("200 OK"));
  EXPECT_EQ(ClientLine(port).ask(), "");
  EXPECT_THAT(first.ask(), HasSubstr("200 OK"));
  second.reset();
  while (ClientLine(port).ask().empty()) std::this_thread::yield();
}

TEST_F(ServerNetwork, SilentClientsAreDropped) {
  const auto port = serve({.request_time = std::chrono::seconds(1)});
  const ClientLine silent(port);
  const ClientLine stalled(port);
  stalled.say("POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\n{");
  EXPECT_EQ(silent.hear(), "");
  EXPECT_EQ(stalled.hear(), "");
}

TEST_F(ServerNetwork, ASocketThatAnswersNoPingIsDropped) {
  const ClientLine line(serve({.socket_silence = std::chrono::seconds(1)}));
  EXPECT_THAT(line.ask("Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                       "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"),
              HasSubstr("101 Switching"));
  while (!line.hear().empty()) {
  }
}

TEST_F(ServerNetwork, OnlySoManyLargeBodiesAreHeldAtOnce) {
  const auto port = serve({.large_bodies = 1});
  const std::string large = "Expect: 100-continue\r\nContent-Length: 500000\r\n";
  const ClientLine sender(port);
  EXPECT_THAT(sender.ask(large), HasSubstr("100 Continue"));
  EXPECT_THAT(ClientLine(port).ask(large), HasSubstr("Refusal: busy"));
  EXPECT_THAT(ClientLine(port).ask("Transfer-Encoding: chunked\r\n"), HasSubstr("Refusal: busy"));
  EXPECT_THAT(ClientLine(port).ask("Expect: 100-continue\r\nContent-Length: 5000\r\n"),
              HasSubstr("100 Continue"));
  sender.say(std::string(500'000, ' '));
  EXPECT_THAT(sender.hear(), HasSubstr("200 OK"));
  EXPECT_THAT(ClientLine(port).ask(large), HasSubstr("100 Continue"));
}

TEST_F(ServerNetwork, OneClientCannotHoldAllThePlacesForLargeBodies) {
  const auto port = serve({});
  const std::string large = "Expect: 100-continue\r\nContent-Length: 500000\r\nOrigin: ";
  const ClientLine first(port);
  const ClientLine second(port);
  EXPECT_THAT(first.ask(large + "ana\r\n"), HasSubstr("100 Continue"));
  EXPECT_THAT(second.ask(large + "ana\r\n"), HasSubstr("100 Continue"));
  EXPECT_THAT(ClientLine(port).ask(large + "ana\r\n"), HasSubstr("Refusal: busy"));
  EXPECT_THAT(ClientLine(port).ask(large + "bia\r\n"), HasSubstr("100 Continue"));
}

TEST_F(ServerNetwork, StoppingFinishesAnUploadAndASlowAnswer) {
  std::promise<std::function<void(HttpResponse)>> slow;
  handler_.on_slow = [&](auto respond) { slow.set_value(std::move(respond)); };
  const auto port = serve({});
  const ClientLine idle(port);
  const ClientLine uploading(port);
  const ClientLine waiting(port);
  EXPECT_THAT(idle.ask(), HasSubstr("\r\nDate: "));
  EXPECT_THAT(uploading.ask("Expect: 100-continue\r\nContent-Length: 2\r\n"), HasSubstr("100"));
  waiting.say("GET /slow HTTP/1.1\r\nHost: localhost\r\n\r\n");
  auto respond = slow.get_future().get();

  std::raise(SIGTERM);
  EXPECT_EQ(idle.hear(), "");
  uploading.say("{}");
  EXPECT_THAT(uploading.hear(), HasSubstr("200 OK"));
  std::this_thread::sleep_for(ServerLimits().stopping_silence + std::chrono::milliseconds(100));
  network_->post([respond = std::move(respond)] { respond({}); });
  EXPECT_THAT(waiting.hear(), HasSubstr("200 OK"));
  thread_.join();
}

}  // namespace
}  // namespace sambiki
