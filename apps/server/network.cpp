#include "server/network.hpp"

#include <algorithm>
#include <csignal>
#include <vector>

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

#include "server/address.hpp"
#include "server/connection.hpp"
#include "system/process.hpp"

namespace sambiki {
namespace {

namespace asio = boost::asio;
using Tcp = asio::ip::tcp;

/// How many connections fit in the limit on open files, with some left for the database.
std::size_t connections_that_fit(std::size_t wanted) {
  constexpr std::size_t kSpareFiles = 64;
  const std::size_t files = allow_open_files(wanted + kSpareFiles);
  return std::min(wanted, std::max(files, 2 * kSpareFiles) - kSpareFiles);
}

Error cannot_listen(const std::string& host, std::uint16_t port,
                    boost::system::error_code failure) {
  const std::string number = std::to_string(port);
  if (failure == asio::error::address_in_use) {
    return error_of("port_busy", {{"port", number}});
  }
  return error_of("cannot_listen",
                  {{"host", host}, {"port", number}, {"cause", failure.message()}});
}

}  // namespace

class Network::Loop {
 public:
  explicit Loop(const ServerLimits& limits) : all_{.limits = limits} {
    all_.limits.connections = connections_that_fit(limits.connections);
  }

  Result<Endpoint> listen(const std::string& host, std::uint16_t port) try {
    const auto found =
        Tcp::resolver(io_).resolve(host, std::to_string(port), Tcp::resolver::numeric_service);
    // "localhost" has an address of each kind, and more clients try IPv4.
    const auto v4 = std::find_if(found.begin(), found.end(), [](const auto& entry) {
      return entry.endpoint().address().is_v4();
    });
    const Tcp::endpoint wanted = (v4 != found.end() ? v4 : found.begin())->endpoint();
    acceptor_.close();
    // Windows would let us take a port that another program is listening on: with this option, and
    // without it if that one listens on every address. A socket that only binds alerts no firewall.
    const bool reuse_address = this_system() != System::windows;
    if (!reuse_address) Socket(io_, Tcp::endpoint(wanted.protocol(), port)).close();
    acceptor_ = Tcp::acceptor(io_, wanted, reuse_address);
    accept();
    const Tcp::endpoint bound = acceptor_.local_endpoint();
    return Endpoint{bound.address().to_string(), bound.port()};
  } catch (const boost::system::system_error& failure) {
    return fail(cannot_listen(host, port, failure.code()));
  }

  void run(HttpHandler& handler, const std::function<void(std::size_t)>& tick,
           const std::function<void(const std::exception&)>& on_fault) {
    all_.handler = &handler;
    tick_each_second(tick);
    signals_.async_wait([this](boost::system::error_code, int) { wind_up(); });
    while (!io_.stopped()) {
      try {
        io_.run();
      } catch (const std::exception& fault) {
        on_fault(fault);
      }
    }
  }

  void send_away_others() {
    for (Connection* connection : open_connections()) {
      if (!is_loopback(connection->peer())) connection->wind_up();
    }
  }

  void post(std::function<void()> job) { asio::post(io_, std::move(job)); }

 private:
  void accept() {
    accepting_ = true;
    acceptor_.async_accept([this](boost::system::error_code failure, Socket socket) {
      if (failure == asio::error::operation_aborted) return;
      // After a failure, such as having no files left, the next tick tries again.
      accepting_ = !failure && acceptor_.is_open();
      if (!accepting_) return;
      accept();
      welcome(std::move(socket));
    });
  }

  void welcome(Socket socket) {
    boost::system::error_code gone;
    std::string peer = client_name(socket.remote_endpoint(gone).address().to_string());
    const auto from_peer = all_.open_by_peer.find(peer);
    const bool greedy = from_peer != all_.open_by_peer.end() && !is_loopback(peer) &&
                        from_peer->second >= all_.limits.connections_per_address;
    if (gone || greedy || all_.open.size() >= all_.limits.connections) return;
    socket.set_option(Tcp::no_delay(true), gone);
    start_http(all_, std::move(socket), std::move(peer));
  }

  void tick_each_second(const std::function<void(std::size_t)>& tick) {
    ticker_.expires_after(std::chrono::seconds(1));
    ticker_.async_wait([this, &tick](boost::system::error_code cancelled) {
      if (cancelled || !acceptor_.is_open()) return;
      tick_each_second(tick);
      if (!accepting_) accept();
      tick(all_.open.size());
    });
  }

  [[nodiscard]] std::vector<Connection*> open_connections() const {
    return {all_.open.begin(), all_.open.end()};
  }

  void wind_up() {
    acceptor_.close();
    signals_.async_wait([this](boost::system::error_code, int) { io_.stop(); });
    for (Connection* connection : open_connections()) connection->wind_up();
    stop_when_quiet(std::chrono::steady_clock::now());
  }

  void stop_when_quiet(std::chrono::steady_clock::time_point since) {
    const auto waited = std::chrono::steady_clock::now() - since;
    const bool owes = std::ranges::any_of(all_.open, &Connection::under_way);
    const auto patience = owes ? all_.limits.stopping_time : all_.limits.stopping_silence;
    if (all_.open.empty() || waited >= patience) return io_.stop();
    ticker_.expires_after(std::chrono::milliseconds(10));
    ticker_.async_wait([this, since](boost::system::error_code) { stop_when_quiet(since); });
  }

  /// Before `io_`, whose pending handlers own connections that take themselves off this list.
  Connections all_;
  asio::io_context io_{1};
  Tcp::acceptor acceptor_{io_};
  asio::steady_timer ticker_{io_};
  asio::signal_set signals_{io_, SIGTERM, SIGINT};
  bool accepting_ = true;
};

Network::Network(const ServerLimits& limits) : loop_(std::make_unique<Loop>(limits)) {}

Network::~Network() = default;

Result<Endpoint> Network::listen(const std::string& host, std::uint16_t port) {
  return loop_->listen(host, port);
}

void Network::run(HttpHandler& handler, const std::function<void(std::size_t)>& tick,
                  const std::function<void(const std::exception&)>& on_fault) {
  loop_->run(handler, tick, on_fault);
}

void Network::send_away_others() { loop_->send_away_others(); }

void Network::post(std::function<void()> job) { loop_->post(std::move(job)); }

}  // namespace sambiki
