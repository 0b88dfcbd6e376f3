#include "lab/analysis.hpp"

#include <algorithm>
#include <utility>

namespace sambiki {
namespace {

/// What a lineup's games cost, in rough milliseconds. Steps are sized by these and not by a clock,
/// and they only ever move the progress bar.
struct Cost {
  double to_prepare = 0;
  double per_game = 0;
};

constexpr double kStepCost = 100;
constexpr Cost kCeilingCost{200, 0};

Cost cost_of(Lineup lineup) {
  const BotKind strongest = *std::max_element(lineup.begin(), lineup.end());
  const bool shares_tables = lineup != three(strongest);
  switch (strongest) {
    case BotKind::random: return {0, 0.05};
    case BotKind::beginner: return {0, 0.2};
    case BotKind::partner: return {shares_tables ? 0.0 : 500.0, 2};
    case BotKind::team: break;
  }
  return {shares_tables ? 0.0 : 5000.0, 1};
}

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

void Analysis::plan_ceilings() {
  for (const int bananas : pools()) {
    for (std::size_t version = 0; version < study_.versions.size(); ++version) {
      plan(version, bananas, std::nullopt);
    }
  }
}

Analysis::Task& Analysis::plan(std::size_t version, int bananas, std::optional<Lineup> lineup) {
  const std::size_t at = position(version, bananas, lineup);
  if (at == tasks_.size()) {
    const GameSetup setup{study_.versions[version], Seat::zero, bananas};
    tasks_.push_back({setup, lineup ? std::optional(Trial(setup, *lineup)) : std::nullopt});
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

void Analysis::step(const Parallel& parallel, const Progress& meanwhile) {
  if (complete()) return;
  // Not in the constructor, which a server calls on the thread that answers every request.
  while (contradictions_.size() < study_.versions.size()) {
    contradictions_.push_back(contradictions(*study_.versions[contradictions_.size()]));
  }
  Task& task = tasks_[next_];
  if (!task.trial) {
    task.ceiling = solve(*task.setup.scenario, task.setup.bananas, parallel, [&](double solved) {
      if (meanwhile) meanwhile(progress_with(solved));
    });
    ++next_;
    return;
  }
  Trial& trial = *task.trial;
  const auto players = cast_.step(task.setup, trial.lineup(), parallel);
  if (!players) return;
  const auto games = static_cast<std::size_t>(kStepCost / cost_of(trial.lineup()).per_game);
  trial.play(Simulation(task.setup, trial.lineup(), study_.seed, *players),
             std::min(games, study_.games - trial.played()), parallel);
  if (trial.played() == study_.games) ++next_;
}

double Analysis::progress_with(double prepared) const {
  double done = 0;
  double all = 0;
  for (std::size_t at = 0; at < tasks_.size(); ++at) {
    const std::optional<Trial>& trial = tasks_[at].trial;
    const Cost cost = trial ? cost_of(trial->lineup()) : kCeilingCost;
    const std::size_t played = trial ? trial->played() : 0;
    all += cost.to_prepare + cost.per_game * static_cast<double>(study_.games);
    if (at < next_ || played > 0) {
      done += cost.to_prepare + cost.per_game * static_cast<double>(played);
    } else if (at == next_) {
      done += cost.to_prepare * prepared;
    }
  }
  return complete() ? 1 : done / all;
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
