#include "planner/prelude.hpp"

#include <algorithm>
#include <utility>

namespace sambiki {
namespace {

/// How often a task is thought to be taken for reasons that the table cannot know.
constexpr float kStrayTake = 0.15F;

/// For all the drafts together, of which there are at most 90.
constexpr std::size_t kMostStarts = 270;

SeatSet dealt_openly(const Table& table) {
  const TableRules& rules = table.scenario().table;
  return seats_of(rules.open | rules.open_colours, table.first());
}

/// What the view shows of the pass: of every seat, or only what all have seen.
Passing::Seen pass_as_seen(const SeatView& view, bool by_all) {
  Passing::Seen seen;
  for (const Seat seat : kSeats) {
    const Place place = view.table.place(seat);
    if (!by_all || dealt_openly(view.table).contains(seat)) seen.dealt[place] = view.dealt[seat];
    if (!by_all) seen.passed[place] = view.passed[seat];
  }
  return seen;
}

/// The different starts that the bids can lead to after a draft: the likeliest, if there are many.
std::vector<Node> starts_after(const Plan& plan, const Takers& takers, std::size_t most) {
  const GoalGraph& graph = plan.rules().graph;
  std::vector<Bids> all(1);
  const PlaceSet bidders = graph.scenario().bidders(takers);
  for (const Place place : kPlaces) {
    if (!bidders.contains(place)) continue;
    for (Bids bids : std::exchange(all, {})) {
      for (bids[place] = 0; *bids[place] <= kMaxBid; ++*bids[place]) all.push_back(bids);
    }
  }
  std::vector<Node> starts;
  for (const Bids& bids : all) {
    const Node start = graph.start(takers, bids);
    if (std::find(starts.begin(), starts.end(), start) == starts.end()) starts.push_back(start);
  }
  if (starts.size() <= most) return starts;
  std::vector<std::pair<float, std::size_t>> ranked;
  for (std::size_t at = 0; at < starts.size(); ++at)
    ranked.emplace_back(-plan.glance(starts[at]), at);
  std::sort(ranked.begin(), ranked.end());
  std::vector<Node> likeliest;
  for (std::size_t at = 0; at < most; ++at) likeliest.push_back(starts[ranked[at].second]);
  return likeliest;
}

}  // namespace

Drafting drafting_of(const Plan& plan, const Belief& belief, Company company, Seat first) {
  const GoalGraph& graph = plan.rules().graph;
  const auto people = counted_from<TurnSet>(first, company.people);
  Plan::Reader reader(plan, Plan::kBeforeTheRoll, company);
  const auto tasks = static_cast<int>(graph.scenario().tasks.size());
  const std::size_t drafts = all_drafts(tasks).size();
  // Each deal counts for its best bids.
  const auto worth = [&](const Takers& takers) {
    std::vector<float> best(belief.size());
    for (const Node start : starts_after(plan, takers, kMostStarts / drafts)) {
      const auto values = reader.values({&belief, start, plan.spendable(), people});
      for (std::size_t deal = 0; deal < best.size(); ++deal) {
        best[deal] = std::max(best[deal], values[deal]);
      }
    }
    return best;
  };
  return {belief, plan.beliefs().workings(belief), tasks,
          counted_from<PlaceSet>(first, company.people), worth};
}

Prelude::Prelude(const Plan& plan, const SeatView& view, Company company)
    : plan_(plan),
      reads_(company.reads),
      belief_(plan.beliefs().at(view, open_seats(view.table), 0)) {
  const Scenario& scenario = view.table.scenario();
  if (scenario.tasks.empty() && !scenario.table.pass) return;
  drafting_.emplace(drafting_of(plan, belief_, company, view.table.first()));
  if (!scenario.table.pass) return;
  std::vector<float> worth(kDealCount);
  for (std::size_t deal = 0; deal < belief_.size(); ++deal) {
    worth[deal_id(belief_.deals[deal])] = drafting_->values()[deal];
  }
  const Passing::Seen by_all = pass_as_seen(view, true);
  passing_.emplace(*scenario.table.pass, std::move(worth), by_all,
                   counted_from<PlaceSet>(view.table.first(), company.people), reads_);
  prior_ = passing_->outcomes(by_all);
}

std::string Prelude::key(const SeatView& view, Company company) {
  const Table& table = view.table;
  std::string key{static_cast<char>(company.reads),
                  static_cast<char>(counted_from<PlaceSet>(table.first(), company.people).bits())};
  for (const Place place : kPlaces) {
    const Seat seat = table.seat(place);
    if (!dealt_openly(table).contains(seat)) continue;
    const Split dealt = view.dealt[seat].value_or(view.hands[seat].split() + table.played(seat));
    key += static_cast<char>(split_id(dealt));
  }
  return key;
}

SeatSet Prelude::open_seats(const Table& table) {
  return table.scenario().table.pass ? SeatSet{} : dealt_openly(table);
}

Evidence Prelude::own_prior(const SeatView& view) const {
  return passing_ ? passing_->outcomes(pass_as_seen(view, false)) : prior_;
}

Evidence Prelude::clues(const Table& table) const {
  Evidence clues;
  if (!reads_ || table.scenario().tasks.empty()) return clues;
  const Place chooser = table.place(table.to_move().value_or(table.first()));
  clues.weigh(table, belief_, drafting_->reach(table.takers(), chooser, kStrayTake));
  return clues;
}

std::vector<RatedMove> Prelude::rate(const SeatView& view) const {
  const Table& table = view.table;
  const MoveSet legal = view.legal();
  const Place place = table.place(legal[0].seat);
  const Split split = view.hands[legal[0].seat].split();
  std::vector<RatedMove> rated;
  if (table.phase() == Phase::pass) {
    const ByColour<double> chances = passing_->rate(place, split);
    for (const Move move : legal) rated.push_back({move, chances[move.colour]});
    return rated;
  }
  const std::vector<float> weights = (own_prior(view) * clues(table)).of(table, belief_);
  const Belief::Group& own = plan_.beliefs().workings(belief_).holding(index(place), split);
  for (const Move move : legal) {
    rated.push_back(
        {move, own.mean(drafting_->values_after(table.takers(), place, move.task), weights)});
  }
  return rated;
}

}  // namespace sambiki
