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

#include "server/socket_connection.hpp"
#include "service/http/router.hpp"

namespace sambiki {
namespace {

namespace http = boost::beast::http;

constexpr std::chrono::seconds kLingerTime{2};

HttpRequest summarise(const BeastRequest& message, const std::string& peer) {
  HttpRequest request{.peer = peer,
                      .method = message.method_string(),
                      .target = message.target(),
                      .host = message[http::field::host],
                      .origin = message[http::field::origin],
                      .authorization = message[http::field::authorization],
                      .accept_encoding = message[http::field::accept_encoding],
                      .if_none_match = message[http::field::if_none_match]};
  for (const auto& field : message) {
    if (boost::beast::iequals(field.name_string(), "X-Forwarded-For")) {
      request.forwarded_for = field.value();
    }
  }
  for (const auto offer : http::token_list(message[http::field::sec_websocket_protocol])) {
    request.subprotocols.emplace_back(offer);
  }
  return request;
}

std::string serialise(const HttpResponse& response, bool with_body, bool keep_alive) {
  std::string text = "HTTP/1.1 " + std::to_string(response.status) + ' ';
  text.reserve(response.body.size() + 512);
  text += http::obsolete_reason(http::int_to_status(response.status));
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
    answering_ = false;
    close_after(all().limits.request_time);
    http::async_read_header(socket_, buffer_, *parser_, then(&HttpConnection::admit));
  }

  void wind_up() override {
    keep_alive_ = false;
    if (!answering_) hang_up();
  }

 private:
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
    const auto limit = all().handler->admit(request_);
    if (!limit) return refuse(limit.error());
    body_limit_ = *limit;
    if (parser_->content_length().value_or(0) > *limit) return refuse(body_too_large(*limit));
    if (parser_->is_done()) return handle();
    if (parser_->content_length().value_or(*limit) > Router::kUsualBodyLimit) {
      if (static_cast<std::size_t>(all().large_body.use_count()) > all().limits.large_bodies) {
        return refuse({"busy", "Too many large files are being sent. Try again in a moment."});
      }
      large_body_ = all().large_body;
    }
    parser_->body_limit(*limit);
    if (boost::beast::iequals(parser_->get()[http::field::expect], "100-continue")) {
      return write("HTTP/1.1 100 Continue\r\n\r\n", &HttpConnection::read_body);
    }
    read_body();
  }

  void read_body() { http::async_read(socket_, buffer_, *parser_, then(&HttpConnection::handle)); }

  void handle() {
    deadline_.cancel();
    if (boost::beast::websocket::is_upgrade(parser_->get())) {
      if (auto refusal = start_socket(all(), socket_, parser_->get(), request_)) answer(*refusal);
      return;
    }
    answering_ = true;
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
      return refuse({"headers_too_large", "The request's headers are too long."});
    }
    refuse({"bad_request", "This is not valid HTTP: " + failure.message() + "."});
  }

  /// Once part of a request goes unread, nothing after it on the line can be trusted.
  void refuse(const Error& error) {
    keep_alive_ = keep_alive_ && parser_->is_done();
    answer(all().handler->refuse(request_, error));
  }

  void answer(const HttpResponse& response) {
    answering_ = true;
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
  std::shared_ptr<const bool> large_body_;
  std::size_t body_limit_ = 0;
  bool keep_alive_ = false;
  bool answering_ = false;
};

}  // namespace

void start_http(Connections& all, Socket socket, std::string peer) {
  std::make_shared<HttpConnection>(all, std::move(socket), std::move(peer))->read_headers();
}

}  // namespace sambiki
