#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <iterator>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "lab/analysis.hpp"
#include "service/jobs/jobs.hpp"
#include "service/limits.hpp"
#include "service/platform.hpp"

namespace sambiki {

enum class DeskState : std::uint8_t { running, complete, stopped, failed };

/// Keeps the measurements of one kind that clients have asked for, and advances them in turn. A
/// queue takes one step at a time, so all the desks that share one use at most one core.
/// `Work` has `step`, `complete`, `progress` and `report`, as `Analysis` has.
template <class Work>
class Desk {
 public:
  using Known = decltype(std::declval<const Work&>().report());

  struct Entry {
    std::string id;
    std::string client;
    /// A step's work reads it, to give up early.
    std::atomic<DeskState> state = DeskState::running;
    /// A step's work sets it.
    std::atomic<double> progress = 0;
    /// As of the last step.
    Known known;
    std::chrono::milliseconds last_asked{};
    /// Null unless running. Only a step's work touches what it points to.
    std::shared_ptr<Work> work;
  };

  Desk(Platform& platform, Queue queue, const DeskLimits& limits)
      : platform_(platform), queue_(queue), limits_(limits), starts_(limits.starts) {}

  /// A client that already runs all it may has its oldest stopped, since that is most often the one
  /// left behind by a reloaded page. The entries returned last until the next call.
  Result<const Entry*> start(std::shared_ptr<Work> work, const std::string& client) {
    tidy();
    std::size_t running = 0;
    std::size_t own = 0;
    Entry* oldest = nullptr;
    for (const auto& entry : entries_) {
      if (entry->state != DeskState::running) continue;
      ++running;
      if (entry->client == client && own++ == 0) oldest = entry.get();
    }
    const bool replaces = oldest != nullptr && own >= limits_.running_per_client;
    if (!replaces && running >= limits_.running) return fail("busy.reports");
    starts_.sweep(platform_.steady_now());
    if (!starts_.take(client, platform_.steady_now())) return fail("too_many_requests.reports");
    if (replaces) close(*oldest, DeskState::stopped);

    const auto entry = std::make_shared<Entry>();
    entry->id = random_token(platform_);
    entry->client = client;
    entry->known = work->report();
    entry->work = std::move(work);
    entry->last_asked = platform_.steady_now();
    entries_.push_back(entry);
    step(entry);
    return entry.get();
  }

  Result<const Entry*> find(const std::string& id) { return asked_for(id); }

  Result<const Entry*> stop(const std::string& id) {
    const Result<Entry*> entry = asked_for(id);
    if (entry) close(**entry, DeskState::stopped);
    return entry;
  }

 private:
  struct Stopped : std::exception {};

  static void close(Entry& entry, DeskState state) {
    if (entry.state != DeskState::running) return;
    entry.state = state;
    entry.work.reset();
  }

  /// Nothing if it was stopped meanwhile.
  static Result<std::optional<Known>> advance(Entry& entry, Work& work) {
    const auto unless_stopped = [&entry] {
      if (entry.state != DeskState::running) throw Stopped();
    };
    try {
      unless_stopped();
      work.step(checking(in_turn, unless_stopped));
    } catch (const Stopped&) {
      return std::optional<Known>();
    }
    entry.progress = work.progress();
    return std::optional<Known>(work.report());
  }

  /// Each step joins the back of the queue, so all take turns.
  void step(const std::shared_ptr<Entry>& entry) {
    run_job(
        platform_, queue_, [entry, work = entry->work] { return advance(*entry, *work); },
        [this, entry](Result<std::optional<Known>> stepped) {
          tidy();
          if (entry->state != DeskState::running) return;
          if (!stepped) return close(*entry, DeskState::failed);
          if (std::optional<Known>& known = *stepped) entry->known = std::move(*known);
          entry->work->complete() ? close(*entry, DeskState::complete) : step(entry);
        });
  }

  Result<Entry*> asked_for(const std::string& id) {
    tidy();
    const auto found = std::find_if(entries_.begin(), entries_.end(),
                                    [&](const auto& entry) { return entry->id == id; });
    if (found == entries_.end()) return fail("no_such_report");
    (*found)->last_asked = platform_.steady_now();
    return found->get();
  }

  void tidy() {
    for (auto at = entries_.begin(); at != entries_.end();) {
      Entry& entry = **at;
      const auto unasked = platform_.steady_now() - entry.last_asked;
      if (unasked > limits_.stops_unasked_after) close(entry, DeskState::stopped);
      const bool spare = unasked > limits_.forgotten_after || entries_.size() > limits_.kept;
      at = spare && entry.state != DeskState::running ? entries_.erase(at) : std::next(at);
    }
  }

  Platform& platform_;
  Queue queue_;
  DeskLimits limits_;
  RateLimiter starts_;
  /// The oldest first.
  std::list<std::shared_ptr<Entry>> entries_;
};

}  // namespace sambiki
