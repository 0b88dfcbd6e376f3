#include "service/jobs/jobs.hpp"

#include <new>

#include "core/try.hpp"

namespace sambiki {

Error too_busy() { return error_of("busy"); }

// An exception's own text may quote a hand or a path, so it goes nowhere.
Error caught_error() try { throw; } catch (const std::bad_alloc&) {
  return too_busy();
} catch (...) {
  return error_of("fault");
}

void warn_if_ours(Platform& platform, const Error& error) {
  for (const char* ours : {"fault", "busy", "cannot_save", "data_unwritable"}) {
    if (error.code == ours) platform.warn(error.code, error.message);
  }
}

Result<Backlog::Answer> Backlog::admit(const std::string& client, const Reply& reply) {
  const auto own = by_client_.find(client);
  if (in_all_ >= quota_.in_all || (own != by_client_.end() && own->second >= quota_.per_client)) {
    return fail(too_busy());
  }
  ++in_all_;
  ++by_client_[client];
  return Answer([this, client, reply](Result<Response> outcome) {
    --in_all_;
    if (--by_client_[client] == 0) by_client_.erase(client);
    reply(outcome ? std::move(*outcome) : refusal(outcome.error()));
  });
}

Result<void> Backlog::answer(Queue queue, Request request, Work work, const Reply& reply) {
  auto done = admit(request.client, reply);
  SAMBIKI_TRY(done);
  run_job(
      platform_, queue,
      [request = std::move(request), work = std::move(work)] { return work(request); },
      std::move(*done));
  return {};
}

}  // namespace sambiki
