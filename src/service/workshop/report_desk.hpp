#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <list>
#include <memory>
#include <string>

#include "lab/analysis.hpp"
#include "service/limits.hpp"
#include "service/platform.hpp"

namespace sambiki {

/// Keeps the reports that clients have asked for, and advances them in turn. Only one step of one
/// report is ever under way, so all of them together use at most one core.
class ReportDesk {
 public:
  enum class State : std::uint8_t { running, complete, stopped, failed };

  struct Entry {
    std::string id;
    std::string client;
    /// A step's work reads it, to give up early.
    std::atomic<State> state = State::running;
    /// Set by the work of a long step.
    std::atomic<double> progress = 0;
    /// As of the last step.
    Report report;
    std::chrono::milliseconds last_asked{};
    /// Null unless running. Only a step's work touches what it points to.
    std::shared_ptr<Analysis> analysis;
  };

  ReportDesk(Platform& platform, const ReportLimits& limits);

  /// A client that already runs all it may has its oldest stopped, since that is most often the one
  /// left behind by a reloaded page. The entries returned last until the next call.
  Result<const Entry*> start(Study study, const std::string& client);
  Result<const Entry*> find(const std::string& id);
  Result<const Entry*> stop(const std::string& id);

 private:
  Result<Entry*> asked_for(const std::string& id);
  void tidy();
  /// Each step joins the back of the queue, so reports take turns.
  void step(const std::shared_ptr<Entry>& entry);

  Platform& platform_;
  ReportLimits limits_;
  RateLimiter starts_;
  /// The oldest first.
  std::list<std::shared_ptr<Entry>> entries_;
};

}  // namespace sambiki
