#include "service/workshop/report_desk.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>
#include <vector>

namespace sambiki {
namespace {

void close_report(ReportDesk::Entry& entry, ReportDesk::State state) {
  if (entry.state != ReportDesk::State::running) return;
  entry.state = state;
  entry.analysis.reset();
}

Result<Report> step_report(ReportDesk::Entry& entry, Analysis& analysis) try {
  const auto unless_stopped = [&entry] {
    if (entry.state != ReportDesk::State::running) throw std::runtime_error("it was stopped");
  };
  analysis.step(checking(in_turn, unless_stopped),
                [&entry](double progress) { entry.progress = progress; });
  return analysis.report();
} catch (const std::exception& fault) {
  return fail("report_failed", fault.what());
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
    return fail("busy", "the server is working on other reports; try again in a minute");
  }
  starts_.sweep(platform_.steady_now());
  if (!starts_.take(client, platform_.steady_now())) {
    return fail("too_many_requests", "too many reports from this address; try again in a minute");
  }
  if (replaces) close_report(*own.front(), State::stopped);

  const auto entry = std::make_shared<Entry>();
  entry->id = random_token(platform_);
  entry->client = client;
  entry->analysis = std::make_shared<Analysis>(std::move(study));
  entry->report = entry->analysis->report();
  entry->last_asked = platform_.steady_now();
  entries_.push_back(entry);
  // At the front, so that its first figures come soon.
  queue_.push_front(entry);
  step_next();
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
  if (found == entries_.end()) return fail("no_such_report", "there is no such report any more");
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

void ReportDesk::step_next() {
  queue_.remove_if([](const std::weak_ptr<Entry>& waiting) {
    const auto entry = waiting.lock();
    return !entry || entry->state != State::running;
  });
  if (stepping_ || queue_.empty()) return;
  const auto entry = queue_.front().lock();
  queue_.pop_front();
  stepping_ = true;

  const auto stepped = std::make_shared<Result<Report>>();
  const auto work = [entry, analysis = entry->analysis, stepped] {
    *stepped = step_report(*entry, *analysis);
  };
  platform_.run(Lane::reports, work, [self = shared_from_this(), entry, stepped] {
    if (entry->state == State::running && *stepped) {
      entry->report = std::move(**stepped);
      if (entry->report.complete) close_report(*entry, State::complete);
    } else if (entry->state == State::running) {
      self->platform_.warn(stepped->error().code, stepped->error().message);
      close_report(*entry, State::failed);
    }
    self->queue_.push_back(entry);
    self->stepping_ = false;
    self->tidy();
    self->step_next();
  });
}

}  // namespace sambiki
