#include "lab/analysis.hpp"

#include <algorithm>
#include <utility>

namespace sambiki {
namespace {

// In the milliseconds of a `Cost`.
constexpr double kStepCost = 200;
constexpr Cost kCeilingCost{200, 0};

/// What a report that may sample less allows itself for each version: for as many games as fit, and
/// for `kFewGames`, which it halves if even they do not.
constexpr double kAllowance = 13'000;
constexpr double kLongAllowance = 20'000;
constexpr std::size_t kFewGames = 100;
/// Rather than play fewer games than this, it has `team` prepare as little as it can.
constexpr std::size_t kEnoughGames = 250;
/// Its budget for one ceiling.
constexpr std::size_t kBriefSolving = kFullSolving / 4;

struct Substitution {
  Place place;
  BotKind stand_in;
  Lineup lineup;
};

/// Each way to put a simpler bot in one place among the reference bots.
std::vector<Substitution> substitutions(BotKind reference) {
  std::vector<Substitution> all;
  for (const Place place : kPlaces) {
    for (const BotKind stand_in : {BotKind::beginner, BotKind::random}) {
      if (stand_in >= reference) continue;
      Lineup lineup = three(reference);
      lineup[seat_of(place, Seat::zero)] = stand_in;
      all.push_back({place, stand_in, lineup});
    }
  }
  return all;
}

}  // namespace

Parallel checking(Parallel parallel, std::function<void()> check) {
  return [parallel = std::move(parallel), check = std::move(check)](
             std::size_t count, const std::function<void(std::size_t)>& work) {
    parallel(count, [&](std::size_t item) {
      check();
      work(item);
    });
  };
}

BotKind Study::reference() const {
  for (const BotKind bot : {BotKind::partner, BotKind::team, BotKind::beginner}) {
    if (bots.contains(bot)) return bot;
  }
  return BotKind::random;
}

Analysis::Analysis(Study study) : study_(std::move(study)), cast_(study_.effort / 100.0) {
  plan_win_rates(BotKind::random);
  plan_win_rates(BotKind::beginner);
  plan_ceilings();
  plan_win_rates(BotKind::partner);
  plan_win_rates(BotKind::team);
}

/// The studied pool comes first, since most of the report hangs on it.
std::vector<int> Analysis::pools() const {
  std::vector<int> order{study_.bananas};
  for (int bananas = 0; bananas <= kMaxBananas; ++bananas) {
    if (bananas != study_.bananas) order.push_back(bananas);
  }
  return order;
}

void Analysis::plan_win_rates(BotKind bot) {
  if (!study_.bots.contains(bot)) return;
  for (const int bananas : pools()) {
    for (std::size_t version = 0; version < study_.versions.size(); ++version) {
      Task& task = plan(version, bananas, three(bot));
      if (bananas != study_.bananas) continue;
      task.trial->explain_losses();
      if (bot != study_.reference()) continue;
      // Straight after, while the bot's tables are still in memory.
      for (const Substitution& change : substitutions(bot)) plan(version, bananas, change.lineup);
    }
  }
}

/// The largest pool comes first, since its search most often answers for the others too.
void Analysis::plan_ceilings() {
  for (int bananas = kMaxBananas; bananas >= 0; --bananas) {
    for (std::size_t version = 0; version < study_.versions.size(); ++version) {
      plan(version, bananas, std::nullopt);
    }
  }
}

Analysis::Task& Analysis::plan(std::size_t version, int bananas, std::optional<Lineup> lineup) {
  const std::size_t at = position(version, bananas, lineup);
  if (at == tasks_.size()) {
    const GameSetup setup{study_.versions[version], Seat::zero, bananas};
    tasks_.push_back(
        {setup, lineup ? std::optional(Trial(setup, *lineup)) : std::nullopt, {}, kCeilingCost});
  }
  return tasks_[at];
}

/// One task serves all that cannot differ: a banana that the scenario does not let the team spend
/// changes nothing, and nor does a name.
std::size_t Analysis::position(std::size_t version, int bananas,
                               std::optional<Lineup> lineup) const {
  const Scenario& scenario = *study_.versions[version];
  const auto serves = [&](const Task& task) {
    return (task.trial ? task.trial->lineup() == lineup : !lineup) &&
           task.setup.scenario->plays_like(scenario) &&
           scenario.bananas.spendable(task.setup.bananas) == scenario.bananas.spendable(bananas);
  };
  return std::find_if(tasks_.begin(), tasks_.end(), serves) - tasks_.begin();
}

const Trial& Analysis::trial(std::size_t version, int bananas, Lineup lineup) const {
  return tasks_[position(version, bananas, lineup)].trial.value();
}

/// Not in the constructor, which a server calls on the thread that answers every request.
void Analysis::size_up() {
  std::vector<double> weights;
  for (const auto& version : study_.versions) {
    contradictions_.push_back(contradictions(*version));
    weights.push_back(weight_of(*version));
  }
  Cost all = price_tasks(weights);
  if (!study_.may_sample_less) return;
  if (all.of(kEnoughGames) > kAllowance && study_.bots.contains(BotKind::team)) {
    study_.effort = 1;
    cast_ = Cast(study_.effort / 100.0);
    all = price_tasks(weights);
  }
  while (study_.games > kFewGames && all.of(study_.games) > kAllowance)
    study_.games -= kFewGames / 2;
  if (all.of(study_.games) > kLongAllowance) study_.games /= 2;
}

/// Gives what a version costs on average.
Cost Analysis::price_tasks(const std::vector<double>& weights) {
  const auto versions = static_cast<double>(weights.size());
  Cost mean;
  for (Task& task : tasks_) {
    const double weight = task.setup.scenario == study_.versions[0] ? weights[0] : weights.back();
    if (task.trial)
      task.cost = cost_of(task.setup, task.trial->lineup(), weight, study_.effort / 100.0);
    mean.to_prepare += task.cost.to_prepare / versions;
    mean.per_game += task.cost.per_game / versions;
  }
  return mean;
}

void Analysis::step(const Parallel& parallel) {
  if (complete()) return;
  if (contradictions_.empty()) size_up();
  tasks_[next_].trial ? step_trial(parallel) : step_ceiling(parallel);
  while (!complete() && done(tasks_[next_])) ++next_;
}

bool Analysis::done(const Task& task) const {
  return task.trial ? task.trial->played() == study_.games : task.ceiling.has_value();
}

void Analysis::step_ceiling(const Parallel& parallel) {
  const GameSetup& setup = tasks_[next_].setup;
  if (!search_)
    search_ = std::make_unique<CeilingSearch>(
        *setup.scenario, setup.bananas, study_.may_sample_less ? kBriefSolving : kFullSolving);
  search_->step(parallel);
  if (!search_->result()) return;
  for (Task& task : tasks_) {
    if (task.trial || task.ceiling || task.setup.scenario != setup.scenario) continue;
    task.ceiling = search_->result_with(task.setup.bananas);
  }
  search_.reset();
}

void Analysis::step_trial(const Parallel& parallel) {
  Task& task = tasks_[next_];
  Trial& trial = task.trial.value();
  const auto players = cast_.step(task.setup, trial.lineup(), parallel);
  if (!players) return;
  const auto games = static_cast<std::size_t>(std::max(kStepCost / task.cost.per_game, 2.0));
  trial.play(Simulation(task.setup, trial.lineup(), study_.seed, *players),
             std::min(games, study_.games - trial.played()), parallel);
}

double Analysis::progress() const {
  double spent = 0;
  double all = 0;
  for (std::size_t at = 0; at < tasks_.size(); ++at) {
    const Task& task = tasks_[at];
    const std::size_t played = task.trial ? task.trial->played() : 0;
    all += task.cost.of(study_.games);
    if (done(task) || played > 0) {
      spent += task.cost.of(played);
    } else if (at == next_) {
      spent += task.cost.to_prepare * (search_ ? search_->progress() : cast_.progress());
    }
  }
  return complete() ? 1 : spent / all;
}

Findings Analysis::findings(std::size_t version) const {
  Findings found{study_.versions[version]};
  if (version < contradictions_.size()) found.contradictions = contradictions_[version];
  for (int bananas = 0; bananas <= kMaxBananas; ++bananas) {
    found.ceilings[bananas] = tasks_[position(version, bananas, std::nullopt)].ceiling;
  }
  for (const BotKind bot : kBotKinds) {
    if (!study_.bots.contains(bot)) continue;
    for (int bananas = 0; bananas <= kMaxBananas; ++bananas) {
      const Trial& played = trial(version, bananas, three(bot));
      const Share wins = played.wins();
      if (wins.tries == 0) continue;
      found.win_rates.push_back({bot, bananas, wins});
      if (bananas != study_.bananas) continue;
      found.losses.push_back({bot, {wins.tries - wins.hits, wins.tries}, played.failures()});
    }
  }

  const Trial& reference = trial(version, study_.bananas, three(study_.reference()));
  for (const Substitution& change : substitutions(study_.reference())) {
    const Trial& played = trial(version, study_.bananas, change.lineup);
    if (played.played() == 0) continue;
    found.seats.push_back(
        {change.place, change.stand_in, played.wins(), reference.paired_with(played)});
  }
  found.lost_games = reference.lost_games();
  // The trial may have been played for the other version, under another name.
  for (LostGame& lost : found.lost_games) lost.record.setup.scenario = found.scenario;
  return found;
}

Report Analysis::report() const {
  Report report{study_, complete(), progress()};
  for (std::size_t version = 0; version < study_.versions.size(); ++version) {
    report.versions.push_back(findings(version));
  }
  if (study_.versions.size() < 2) return report;
  for (const BotKind bot : kBotKinds) {
    if (!study_.bots.contains(bot)) continue;
    for (int bananas = 0; bananas <= kMaxBananas; ++bananas) {
      const Pairs pairs = trial(0, bananas, three(bot)).paired_with(trial(1, bananas, three(bot)));
      if (pairs.games > 0) report.differences.push_back({bot, bananas, pairs});
    }
  }
  return report;
}

}  // namespace sambiki
