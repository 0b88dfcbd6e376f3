#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>

#include "core/error.hpp"
#include "service/http/message.hpp"
#include "service/limits.hpp"
#include "service/platform.hpp"

namespace sambiki {

/// What to say of the exception being handled: `busy` if memory ran out, or else `fault`.
Error caught_error();

/// Tells the operator of an error that is the server's own, and not the client's.
void warn_if_ours(Platform& platform, const Error& error);

/// The one way to run slow work. `work() -> Result<T>` runs in `queue`, maybe on another thread, so
/// it must touch nothing that the service's thread uses. Then `done(Result<T>)` runs on the
/// service's thread. If `work` throws, `done` gets an error.
template <typename Work, typename Done>
void run_job(Platform& platform, Queue queue, Work work, Done done) {
  const auto outcome = std::make_shared<std::invoke_result_t<Work&>>();
  platform.run(
      queue,
      [outcome, work = std::move(work)]() mutable {
        try {
          *outcome = work();
        } catch (...) {
          *outcome = fail(caught_error());
        }
      },
      [&platform, outcome, done = std::move(done)]() mutable {
        if (!*outcome) warn_if_ours(platform, outcome->error());
        done(std::move(*outcome));
      });
}

/// Bounds the requests of one kind that wait for slow work, so that no client can shut others out.
class Backlog {
 public:
  using Work = std::function<Result<Response>(const Request&)>;
  using Answer = std::function<void(Result<Response>)>;

  Backlog(Platform& platform, Quota quota) : platform_(platform), quota_(quota) {}
  Backlog(const Backlog&) = delete;
  Backlog& operator=(const Backlog&) = delete;

  /// Replies with what `work` makes of the request, or refuses as `busy` if too many are waiting.
  Result<void> answer(Queue queue, Request request, Work work, const Reply& reply);

  /// For a request of several jobs: it counts as waiting until what this returns is called.
  Result<Answer> admit(const std::string& client, const Reply& reply);

 private:
  Platform& platform_;
  Quota quota_;
  std::map<std::string, std::size_t> by_client_;
  std::size_t in_all_ = 0;
};

Error too_busy();

}  // namespace sambiki
