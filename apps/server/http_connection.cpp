#include <limits>
#include <memory>
#include <optional>

#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/rfc7230.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "server/headers.hpp"
#include "server/native_platform.hpp"
#include "server/socket_connection.hpp"
#include "service/http/router.hpp"

namespace sambiki {
namespace {

namespace http = boost::beast::http;

constexpr std::chrono::seconds kLingerTime{2};

/// A list may come as several headers of one name.
std::string whole_list(const BeastRequest& message, std::string_view name) {
  std::string list;
  for (auto [line, end] = message.equal_range(name); line != end; ++line) {
    list.append(list.empty() ? "" : ",").append(std::string_view(line->value()));
  }
  return list;
}

HttpRequest summarise(const BeastRequest& message, const std::string& peer) {
  HttpRequest request{.peer = peer,
                      .method = message.method_string(),
                      .target = message.target(),
                      .host = message[http::field::host],
                      .origin = message[http::field::origin],
                      .authorization = message[http::field::authorization],
                      .forwarded_for = whole_list(message, "X-Forwarded-For"),
                      .accept = whole_list(message, "Accept"),
                      .accept_encoding = whole_list(message, "Accept-Encoding"),
                      .if_none_match = whole_list(message, "If-None-Match")};
  for (const auto offer : http::token_list(message[http::field::sec_websocket_protocol])) {
    request.subprotocols.emplace_back(offer);
  }
  return request;
}

std::string serialise(const HttpResponse& response, bool with_body, bool keep_alive) {
  std::string text = "HTTP/1.1 " + std::to_string(response.status) + ' ';
  text.reserve(response.body.size() + 512);
  text += http::obsolete_reason(http::int_to_status(response.status));
  text.append("\r\nDate: ").append(http_date(system_time()));
  for (const auto& [name, value] : response.headers) {
    text.append("\r\n").append(name).append(": ").append(value);
  }
  if (response.status != 204 && response.status != 304) {
    text.append("\r\nContent-Length: ").append(std::to_string(response.body.size()));
  }
  text += keep_alive ? "\r\nConnection: keep-alive\r\n\r\n" : "\r\nConnection: close\r\n\r\n";
  if (with_body) text += response.body;
  return text;
}

/// Reads a request's headers, has them admitted, reads its body, answers, and starts again.
class HttpConnection : public Connection, public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Connections& all, Socket socket, std::string peer)
      : Connection(all, std::move(peer)),
        socket_(std::move(socket)),
        deadline_(socket_.get_executor()) {}

  void read_headers() {
    request_ = {.peer = peer(), .method = {}, .target = {}};
    parser_.emplace();
    parser_->header_limit(all().limits.header_bytes);
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());  // until the route is known
    stage_ = Stage::waiting;
    close_after(all().limits.request_time);
    http::async_read_header(socket_, buffer_, *parser_, then(&HttpConnection::admit));
  }

  void wind_up() override {
    keep_alive_ = false;
    if (stage_ == Stage::waiting) hang_up();
  }

  [[nodiscard]] bool under_way() const override {
    return stage_ == Stage::answering ||
           (stage_ == Stage::reading && steady_time() - heard_ < all().limits.stopping_silence);
  }

 private:
  enum class Stage : std::uint8_t { waiting, reading, answering, leaving };

  using Step = void (HttpConnection::*)();

  struct Continuation {
    std::shared_ptr<HttpConnection> self;
    Step step;

    void operator()(boost::system::error_code failure, std::size_t /*bytes*/) const {
      failure ? self->give_up(failure) : (self.get()->*step)();
    }
  };

  Continuation then(Step step) { return {shared_from_this(), step}; }

  void admit() {
    request_ = summarise(parser_->get(), peer());
    keep_alive_ = parser_->keep_alive();
    const auto admitted = all().handler->admit(request_);
    if (!admitted) return refuse(admitted.error());
    body_limit_ = admitted->body_limit;
    const auto length = parser_->content_length().value_or(body_limit_);
    if (length > body_limit_) return refuse(body_too_large(body_limit_));
    if (parser_->is_done()) return handle();
    if (length > Router::kUsualBodyLimit && !hold_large_body(admitted->client)) {
      return refuse(error_of("busy.uploads"));
    }
    stage_ = Stage::reading;
    heard_ = steady_time();
    parser_->body_limit(body_limit_);
    if (boost::beast::iequals(parser_->get()[http::field::expect], "100-continue")) {
      return write("HTTP/1.1 100 Continue\r\n\r\n", &HttpConnection::read_body);
    }
    read_body();
  }

  bool hold_large_body(const std::string& client) {
    auto& held = all().large_bodies;
    if (held.size() >= all().limits.large_bodies ||
        held.count(client) >= all().limits.large_bodies_per_client) {
      return false;
    }
    large_body_ = {nullptr, [&held, place = held.insert(client)](void*) { held.erase(place); }};
    return true;
  }

  void read_body() {
    if (parser_->is_done()) return handle();
    heard_ = steady_time();
    http::async_read_some(socket_, buffer_, *parser_, then(&HttpConnection::read_body));
  }

  void handle() {
    deadline_.cancel();
    if (boost::beast::websocket::is_upgrade(parser_->get())) {
      if (auto refusal = start_socket(all(), socket_, parser_->get(), request_)) answer(*refusal);
      return;
    }
    stage_ = Stage::answering;
    HttpRequest request = request_;
    request.body = std::move(parser_->get().body());
    all().handler->handle(std::move(request), [self = shared_from_this()](const auto& response) {
      self->answer(response);
    });
  }

  void give_up(boost::system::error_code failure) {
    const bool malformed =
        failure.category() == make_error_code(http::error::bad_method).category();
    if (!malformed || failure == http::error::end_of_stream) return hang_up();
    if (failure == http::error::body_limit) return refuse(body_too_large(body_limit_));
    if (failure == http::error::header_limit || failure == http::error::buffer_overflow) {
      return refuse(error_of("headers_too_large"));
    }
    refuse(error_of("bad_request.http", {{"cause", failure.message()}}));
  }

  /// Once part of a request goes unread, nothing after it on the line can be trusted.
  void refuse(const Error& error) {
    keep_alive_ = keep_alive_ && parser_->is_done();
    answer(all().handler->refuse(request_, error));
  }

  void answer(const HttpResponse& response) {
    stage_ = Stage::answering;
    large_body_.reset();
    close_after(all().limits.request_time);
    write(serialise(response, request_.method != "HEAD", keep_alive_), &HttpConnection::go_on);
  }

  void write(std::string text, Step next) {
    outgoing_ = std::move(text);
    boost::asio::async_write(socket_, boost::asio::buffer(outgoing_), then(next));
  }

  void go_on() {
    std::string().swap(outgoing_);
    if (keep_alive_) return read_headers();
    stage_ = Stage::leaving;
    boost::system::error_code ignored;
    socket_.shutdown(Socket::shutdown_send, ignored);
    close_after(kLingerTime);
    linger();
  }

  /// Closing with bytes unread resets the line, and the client might never see its refusal.
  void linger() {
    buffer_.clear();
    socket_.async_read_some(buffer_.prepare(buffer_.max_size()), then(&HttpConnection::linger));
  }

  void close_after(std::chrono::seconds time) {
    deadline_.expires_after(time);
    deadline_.async_wait([weak = weak_from_this()](boost::system::error_code cancelled) {
      if (const auto self = weak.lock(); self && !cancelled) self->hang_up();
    });
  }

  void hang_up() {
    boost::system::error_code ignored;
    socket_.close(ignored);
  }

  Socket socket_;
  boost::asio::steady_timer deadline_;
  boost::beast::flat_buffer buffer_{std::size_t{4} * all().limits.header_bytes};
  std::optional<http::request_parser<http::string_body>> parser_;
  HttpRequest request_;
  std::string outgoing_;
  /// Gives its place among the large bodies back, when it is reset.
  std::shared_ptr<void> large_body_;
  std::size_t body_limit_ = 0;
  bool keep_alive_ = false;
  Stage stage_ = Stage::waiting;
  std::chrono::milliseconds heard_{};
};

}  // namespace

void start_http(Connections& all, Socket socket, std::string peer) {
  std::make_shared<HttpConnection>(all, std::move(socket), std::move(peer))->read_headers();
}

}  // namespace sambiki
