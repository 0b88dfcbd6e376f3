#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

#include "server/http.hpp"
#include "server/limits.hpp"

namespace sambiki {

using Socket = boost::asio::ip::tcp::socket;

class Connection;

/// What all connections share, and the list of those that are open.
struct Connections {
  ServerLimits limits;
  HttpHandler* handler = nullptr;
  std::set<Connection*> open = {};
  std::map<std::string, std::size_t> open_by_peer = {};
  /// The client of each large body that is being read, or awaits its answer.
  std::multiset<std::string> large_bodies = {};
};

/// One client's line. Its pending reads and writes own it, and it is listed while it lives.
class Connection {
 public:
  Connection(Connections& all, std::string peer) : all_(all), peer_(std::move(peer)) {
    all_.open.insert(this);
    ++all_.open_by_peer[peer_];
  }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  virtual ~Connection() {
    all_.open.erase(this);
    if (--all_.open_by_peer[peer_] == 0) all_.open_by_peer.erase(peer_);
  }

  /// Finishes what it owes the client, and closes.
  virtual void wind_up() = 0;

  /// Whether a request is still coming in, or has not had all of its answer.
  [[nodiscard]] virtual bool under_way() const { return false; }

  [[nodiscard]] const std::string& peer() const { return peer_; }

 protected:
  [[nodiscard]] Connections& all() const { return all_; }

 private:
  Connections& all_;
  std::string peer_;
};

/// Serves requests on `socket` until it closes or becomes a WebSocket.
void start_http(Connections& all, Socket socket, std::string peer);

}  // namespace sambiki
