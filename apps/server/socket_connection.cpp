#include "server/socket_connection.hpp"

#include <algorithm>
#include <deque>
#include <memory>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "server/headers.hpp"
#include "server/native_platform.hpp"

namespace sambiki {
namespace {

namespace websocket = boost::beast::websocket;

constexpr const char* kOurSubprotocol = "sambiki";
/// A refusal's close code is this plus its HTTP status.
constexpr unsigned kRefusalCodes = 4000;

/// Pushes a room's states. Each write waits in this connection's own queue, so a slow client holds
/// up nobody else.
class SocketConnection : public Connection, public std::enable_shared_from_this<SocketConnection> {
 public:
  using Connection::Connection;

  Result<void> watch(const HttpRequest& request) {
    Watcher watcher{.send = [this](auto state) { send(std::move(state)); },
                    .end = [this](const Error& error) { close(refuse(error)); }};
    return all().handler->watch(request, std::move(watcher)).map([this](Watch watch) {
      watch_ = std::move(watch);
    });
  }

  websocket::close_reason refuse(const Error& error) {
    const unsigned status = all().handler->refuse({peer(), "GET", ""}, error).status;
    return {static_cast<websocket::close_code>(kRefusalCodes + status), error.code};
  }

  void accept(Socket socket, const BeastRequest& upgrade, bool name_subprotocol) {
    stream_.emplace(std::move(socket));
    stream_->auto_fragment(false);
    stream_->read_message_max(all().limits.socket_message_bytes);
    stream_->set_option(
        websocket::stream_base::timeout{.handshake_timeout = std::chrono::seconds(5),
                                        .idle_timeout = all().limits.socket_silence,
                                        .keep_alive_pings = true});
    stream_->set_option(websocket::stream_base::decorator([=](websocket::response_type& response) {
      response.set("Server", "Sambiki");
      response.set("Date", http_date(system_time()));
      if (name_subprotocol) response.set("Sec-WebSocket-Protocol", kOurSubprotocol);
    }));
    stream_->async_accept(upgrade, [self = shared_from_this()](boost::system::error_code failure) {
      if (failure) return;
      self->read();
      self->write_next();
    });
  }

  void close(const websocket::close_reason& reason) {
    if (closing_) return;
    closing_ = reason;
    if (!busy_) write_next();
  }

  void wind_up() override { close(websocket::close_code::going_away); }

 private:
  void send(std::shared_ptr<const std::string> text) {
    if (closing_) return;
    if (backlog_.size() >= all().limits.socket_backlog) backlog_.clear();
    backlog_.push_back(std::move(text));
    if (!busy_) write_next();
  }

  void write_next() {
    busy_ = !backlog_.empty() || pong_owed_ || closing_;
    if (!backlog_.empty()) {
      write(std::move(backlog_.front()));
      backlog_.pop_front();
    } else if (std::exchange(pong_owed_, false)) {
      write(std::make_shared<const std::string>("pong"));
    } else if (closing_) {
      stream_->async_close(*closing_, [self = shared_from_this()](boost::system::error_code) {});
    }
  }

  void write(std::shared_ptr<const std::string> text) {
    const auto bytes = boost::asio::buffer(*text);
    stream_->async_write(bytes, [self = shared_from_this(), text = std::move(text)](
                                    boost::system::error_code failure, std::size_t) {
      if (!failure) self->write_next();
    });
  }

  void read() {
    stream_->async_read(
        incoming_, [self = shared_from_this()](boost::system::error_code failure, std::size_t) {
          if (failure) return self->hang_up();
          self->take_message();
          self->read();
        });
  }

  void take_message() {
    const auto bytes = incoming_.cdata();
    if (std::string_view(static_cast<const char*>(bytes.data()), bytes.size()) == "ping") {
      pong_owed_ = true;
    }
    incoming_.clear();
    if (!messages_.take({}, steady_time())) {
      close(refuse(error_of("too_many_requests.messages")));
    }
    if (!busy_) write_next();
  }

  void hang_up() {
    watch_.reset();
    boost::system::error_code ignored;
    stream_->next_layer().close(ignored);
  }

  std::optional<websocket::stream<Socket, /*deflateSupported=*/false>> stream_;
  boost::beast::flat_buffer incoming_;
  RateLimiter messages_{all().limits.socket_messages};
  std::deque<std::shared_ptr<const std::string>> backlog_;
  std::optional<websocket::close_reason> closing_;
  /// The handshake, a write or the close is under way.
  bool busy_ = true;
  bool pong_owed_ = false;
  Watch watch_;
};

}  // namespace

std::optional<HttpResponse> start_socket(Connections& all, Socket& socket,
                                         const BeastRequest& upgrade, const HttpRequest& request) {
  const auto connection = std::make_shared<SocketConnection>(all, request.peer);
  const bool from_page =
      std::ranges::find(request.subprotocols, kOurSubprotocol) != request.subprotocols.end();
  if (const auto watching = connection->watch(request); !watching) {
    if (!from_page) return all.handler->refuse(request, watching.error());
    // A browser hides a refused handshake's status from the page, but shows it a close code.
    connection->close(connection->refuse(watching.error()));
  }
  connection->accept(std::move(socket), upgrade, from_page);
  return std::nullopt;
}

}  // namespace sambiki
