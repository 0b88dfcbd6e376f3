#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "lab/cast.hpp"
#include "lab/costs.hpp"
#include "lab/report.hpp"

namespace sambiki {

/// `parallel`, with `check` called before each piece of work. It may throw, to give up at once.
Parallel checking(Parallel parallel, std::function<void()> check);

/// Works out a report in short steps, the quickest figures first, so that whoever drives it can
/// show what is known, do something else or give up between any two. The finished report depends on
/// the study alone.
class Analysis {
 public:
  explicit Analysis(Study study);

  bool complete() const { return next_ == tasks_.size(); }
  /// `parallel` may throw to abandon the step.
  void step(const Parallel& parallel = in_turn);

  double progress() const;
  Report report() const;

 private:
  /// A trial to play, or else a ceiling to solve.
  struct Task {
    GameSetup setup;
    std::optional<Trial> trial;
    std::optional<Ceiling> ceiling;
    Cost cost;
  };

  void size_up();
  Cost price_tasks(const std::vector<double>& weights);
  bool done(const Task& task) const;
  void step_ceiling(const Parallel& parallel);
  void step_trial(const Parallel& parallel);

  void plan_win_rates(BotKind bot);
  void plan_ceilings();
  Task& plan(std::size_t version, int bananas, std::optional<Lineup> lineup);
  std::vector<int> pools() const;

  std::size_t position(std::size_t version, int bananas, std::optional<Lineup> lineup) const;
  const Trial& trial(std::size_t version, int bananas, Lineup lineup) const;
  Findings findings(std::size_t version) const;

  Study study_;
  std::vector<std::vector<Contradiction>> contradictions_;
  std::vector<Task> tasks_;
  std::size_t next_ = 0;
  Cast cast_;
  std::unique_ptr<CeilingSearch> search_;  ///< That of the present task.
};

}  // namespace sambiki
