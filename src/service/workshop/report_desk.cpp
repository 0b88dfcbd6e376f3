#include "service/workshop/report_desk.hpp"

#include <algorithm>
#include <exception>
#include <utility>
#include <vector>

#include "service/jobs/jobs.hpp"

namespace sambiki {
namespace {

void close_report(ReportDesk::Entry& entry, ReportDesk::State state) {
  if (entry.state != ReportDesk::State::running) return;
  entry.state = state;
  entry.analysis.reset();
}

struct ReportStopped : std::exception {};

Result<Report> step_report(ReportDesk::Entry& entry, Analysis& analysis) try {
  const auto unless_stopped = [&entry] {
    if (entry.state != ReportDesk::State::running) throw ReportStopped();
  };
  unless_stopped();
  analysis.step(checking(in_turn, unless_stopped),
                [&entry](double progress) { entry.progress = progress; });
  return analysis.report();
} catch (const ReportStopped&) {
  return Report{};
}

}  // namespace

ReportDesk::ReportDesk(Platform& platform, const ReportLimits& limits)
    : platform_(platform), limits_(limits), starts_(limits.starts) {}

Result<const ReportDesk::Entry*> ReportDesk::start(Study study, const std::string& client) {
  tidy();
  std::size_t running = 0;
  std::vector<Entry*> own;
  for (const auto& entry : entries_) {
    if (entry->state != State::running) continue;
    ++running;
    if (entry->client == client) own.push_back(entry.get());
  }
  const bool replaces = !own.empty() && own.size() >= limits_.running_per_client;
  if (!replaces && running >= limits_.running) {
    return fail("busy.reports");
  }
  starts_.sweep(platform_.steady_now());
  if (!starts_.take(client, platform_.steady_now())) {
    return fail("too_many_requests.reports");
  }
  if (replaces) close_report(*own.front(), State::stopped);

  const auto entry = std::make_shared<Entry>();
  entry->id = random_token(platform_);
  entry->client = client;
  entry->analysis = std::make_shared<Analysis>(std::move(study));
  entry->report = entry->analysis->report();
  entry->last_asked = platform_.steady_now();
  entries_.push_back(entry);
  step(entry);
  return entry.get();
}

Result<const ReportDesk::Entry*> ReportDesk::find(const std::string& id) { return asked_for(id); }

Result<const ReportDesk::Entry*> ReportDesk::stop(const std::string& id) {
  const Result<Entry*> entry = asked_for(id);
  if (entry) close_report(**entry, State::stopped);
  return entry;
}

Result<ReportDesk::Entry*> ReportDesk::asked_for(const std::string& id) {
  tidy();
  const auto found = std::find_if(entries_.begin(), entries_.end(),
                                  [&](const auto& entry) { return entry->id == id; });
  if (found == entries_.end()) return fail("no_such_report");
  Entry& entry = **found;
  entry.last_asked = platform_.steady_now();
  entry.report.progress = std::max(entry.report.progress, entry.progress.load());
  return &entry;
}

void ReportDesk::tidy() {
  for (auto at = entries_.begin(); at != entries_.end();) {
    Entry& entry = **at;
    const auto unasked = platform_.steady_now() - entry.last_asked;
    if (unasked > limits_.stops_unasked_after) close_report(entry, State::stopped);
    const bool spare = unasked > limits_.forgotten_after || entries_.size() > limits_.kept;
    at = spare && entry.state != State::running ? entries_.erase(at) : std::next(at);
  }
}

void ReportDesk::step(const std::shared_ptr<Entry>& entry) {
  run_job(
      platform_, Queue::reports,
      [entry, analysis = entry->analysis] { return step_report(*entry, *analysis); },
      [this, entry](Result<Report> stepped) {
        tidy();
        if (entry->state != State::running) return;
        if (!stepped) return close_report(*entry, State::failed);
        entry->report = std::move(*stepped);
        entry->report.complete ? close_report(*entry, State::complete) : step(entry);
      });
}

}  // namespace sambiki
