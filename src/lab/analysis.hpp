#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "lab/cast.hpp"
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
  /// A step of a large scenario can take seconds. While it solves a ceiling it tells `meanwhile`
  /// how far the whole report has come. `meanwhile` or `parallel` may throw to abandon the step.
  void step(const Parallel& parallel = in_turn, const Progress& meanwhile = {});

  double progress() const { return progress_with(cast_.progress()); }
  Report report() const;

 private:
  /// A trial to play, or else a ceiling to solve.
  struct Task {
    GameSetup setup;
    std::optional<Trial> trial;
    std::optional<Ceiling> ceiling;
  };

  /// `prepared` is the share of the present task's solving or preparing that is done.
  double progress_with(double prepared) const;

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
};

}  // namespace sambiki
