#include "solver/goal_graph.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace sambiki {
namespace {

constexpr int kBidChoices = kMaxBid + 1;

/// One clause, with the machine that follows it alone.
struct Strand {
  std::optional<Place> bidder;
  std::vector<Clause::Gains> gains;  ///< The different things that a trick can be worth to it.
  std::vector<int> gain_of_letter;
  Machine machine;

  int letter(int winner_place, int trick_letter) const {
    return gain_of_letter[trick_letter] * kSeatCount + winner_place;
  }
};

struct StrandState {
  Clause::State clause;
  std::uint8_t bid = 0;
};

template <class State>
State unpacked(const std::string& bytes, std::size_t offset = 0) {
  State state;
  std::memcpy(static_cast<void*>(&state), bytes.data() + offset, sizeof state);
  return state;
}

template <class State>
void pack(const State& state, std::string& bytes, std::size_t offset = 0) {
  bytes.resize(std::max(bytes.size(), offset + sizeof state));
  std::memcpy(bytes.data() + offset, &state, sizeof state);
}

std::optional<Strand> strand_of(const Clause& clause, const Alphabet& alphabet,
                                std::size_t max_steps) {
  Strand strand{clause.bidder()};
  for (int letter = 0; letter < alphabet.size(); ++letter) {
    const Clause::Gains gain = clause.gains(alphabet[letter].sample);
    auto known = std::find(strand.gains.begin(), strand.gains.end(), gain);
    if (known == strand.gains.end()) known = strand.gains.insert(known, gain);
    strand.gain_of_letter.push_back(static_cast<int>(known - strand.gains.begin()));
  }

  Machine::Draft draft{static_cast<int>(strand.gains.size()) * kSeatCount};
  for (int bid = 0; bid < (strand.bidder ? kBidChoices : 1); ++bid) {
    pack(StrandState{{}, static_cast<std::uint8_t>(bid)}, draft.starts.emplace_back());
  }
  draft.step = [&](int round, std::string& bytes, int letter) {
    auto state = unpacked<StrandState>(bytes);
    clause.advance(state.clause, round, kPlaces[letter % kSeatCount],
                   strand.gains[letter / kSeatCount], {{state.bid, state.bid, state.bid}});
    pack(state, bytes);
    return !state.clause.broken;
  };
  auto machine = Machine::minimal(draft, max_steps);
  if (!machine) return std::nullopt;
  strand.machine = std::move(*machine);
  return strand;
}

/// Bids are numbered in base seven, over the places that bid.
int bid_digit(PlaceSet bidders, Place place) {
  int digit = 1;
  for (int earlier = 0; earlier < index(place); ++earlier) {
    if (bidders.contains(kPlaces[earlier])) digit *= kBidChoices;
  }
  return digit;
}

int bid_combinations(PlaceSet bidders) {
  return bid_digit(bidders, Place::third) * (bidders.contains(Place::third) ? kBidChoices : 1);
}

/// A state of the product is the leader's place, then each strand's node in two bytes.
Machine::Draft product_of(const std::vector<Strand>& strands, const Scenario& scenario,
                          const Alphabet& alphabet) {
  using Short = std::uint16_t;
  const auto offset = [](std::size_t strand) { return 1 + strand * sizeof(Short); };
  Machine::Draft draft{alphabet.size()};
  const PlaceSet bidders = scenario.bidders();
  for (int bids = 0; bids < bid_combinations(bidders); ++bids) {
    std::string& start = draft.starts.emplace_back(1, '\0');
    for (std::size_t at = 0; at < strands.size(); ++at) {
      const std::optional<Place> bidder = strands[at].bidder;
      const int bid = bidder ? bids / bid_digit(bidders, *bidder) % kBidChoices : 0;
      pack(static_cast<Short>(strands[at].machine.start(bid)), start, offset(at));
    }
  }
  draft.step = [&strands, &alphabet, offset](int round, std::string& state, int letter) {
    const int winner = (state[0] + alphabet[letter].winner) % kSeatCount;
    state[0] = static_cast<char>(winner);
    for (std::size_t at = 0; at < strands.size(); ++at) {
      const Node next = strands[at].machine.next(round, unpacked<Short>(state, offset(at)),
                                                 strands[at].letter(winner, letter));
      if (next == kLost) return false;
      pack(static_cast<Short>(next), state, offset(at));
    }
    return true;
  };
  draft.mark = [&scenario](const std::string& state) {
    // Turning the places so that the leader's comes first gives turns.
    const Seat turn_of_first = kSeats[(kSeatCount - state[0]) % kSeatCount];
    return seats_of(scenario.table.blind, turn_of_first).bits() |
           seats_of(scenario.table.box, turn_of_first).bits() << kSeatCount;
  };
  return draft;
}

/// Whether renaming the colours changes neither what may be played nor what a trick means.
bool unnoticed(const Recolouring& names, const PlayRules& plays, const Alphabet& alphabet) {
  const auto renamed = [&](ColourSet colours) {
    ColourSet others;
    for (const Colour colour : kColours) {
      if (colours.contains(colour)) others.insert(names[colour]);
    }
    return others;
  };
  for (unsigned hand = 0; hand <= ColourSet::all().bits(); ++hand) {
    const ColourSet held = ColourSet::from_bits(hand);
    if (renamed(plays.playable(held, {})) != plays.playable(renamed(held), {})) return false;
    for (const Colour led : kColours) {
      if (renamed(plays.playable(held, led)) != plays.playable(renamed(held), names[led]) ||
          renamed(plays.trumpable(held, led)) != plays.trumpable(renamed(held), names[led])) {
        return false;
      }
    }
  }
  for (int id = 0; id < Outline::kCount; ++id) {
    Outline other = Outline::of_id(id);
    for (Colour& colour : other.colours) colour = names[colour];
    const auto before = alphabet.spellings(Outline::of_id(id));
    const auto after = alphabet.spellings(other);
    if (!std::equal(before.begin(), before.end(), after.begin(), after.end())) return false;
  }
  return true;
}

std::vector<Recolouring> symmetries_of(const PlayRules& plays, const Alphabet& alphabet) {
  std::vector<Recolouring> found;
  Recolouring names{kColours};
  for (bool more = true; more; more = std::next_permutation(names.begin(), names.end())) {
    if (unnoticed(names, plays, alphabet)) found.push_back(names);
  }
  return found;
}

/// Whether the searches model every rule of a scenario. This lists the ones that they do, so a new
/// rule makes their answers inexact until it is added here.
bool modelled(const Scenario& scenario) {
  const TableRules& table = scenario.table;
  const BananaUses uses{BananaUse::trump, BananaUse::reroll, BananaUse::show};
  const RoundSet inverted = table.inverted.full() ? table.inverted : RoundSet{};
  return forks_of(scenario).empty() &&
         scenario.plays_like({.bananas = {scenario.bananas.uses & uses, scenario.bananas.limit},
                              .table = {table.open,
                                        table.open_colours,
                                        table.blind,
                                        table.deaf,
                                        table.mute,
                                        table.box,
                                        table.signals,
                                        inverted,
                                        {table.plays.no_lead}},
                              .odds = scenario.odds,
                              .goals = scenario.goals});
}

}  // namespace

GoalGraph::GoalGraph(Scenario scenario, Alphabet alphabet, Machine machine)
    : scenario_(std::move(scenario)),
      alphabet_(std::move(alphabet)),
      machine_(std::move(machine)),
      symmetries_(symmetries_of(scenario_.table.plays, alphabet_)),
      complete_(modelled(scenario_)) {}

std::optional<GoalGraph> GoalGraph::of(const Scenario& scenario, std::size_t max_work) {
  Alphabet alphabet(scenario);
  const std::vector<Clause> parts = clauses_of(scenario);
  // A step of the product looks at every strand, and costs about eight more to store.
  const std::size_t max_steps = max_work / (parts.size() + 8);
  std::vector<Strand> strands;
  for (const Clause& part : parts) {
    auto strand = strand_of(part, alphabet, max_steps);
    if (!strand) return std::nullopt;
    strands.push_back(std::move(*strand));
  }
  auto machine = Machine::minimal(product_of(strands, scenario, alphabet), max_steps);
  if (!machine) return std::nullopt;
  return GoalGraph(scenario, std::move(alphabet), std::move(*machine));
}

GoalGraph GoalGraph::of_most(const Scenario& scenario, std::size_t max_work,
                             const std::function<bool(const GoalGraph&)>& affordable) {
  if (auto whole = of(scenario, max_work); whole && affordable(*whole)) return std::move(*whole);
  // Halving keeps the number of attempts small, however many goals there are.
  Scenario fewer = scenario;
  for (;;) {
    fewer.goals.resize(fewer.goals.size() / 2);
    auto graph = of(fewer, fewer.goals.empty() ? ~std::size_t{0} : max_work / 2);
    if (!graph || !(fewer.goals.empty() || affordable(*graph))) continue;
    graph->complete_ = false;
    return std::move(*graph);
  }
}

Node GoalGraph::start(const Bids& bids) const {
  const PlaceSet bidders = scenario_.bidders();
  int position = 0;
  for (const Place place : kPlaces) {
    if (bidders.contains(place)) position += bids[place].value_or(0) * bid_digit(bidders, place);
  }
  return machine_.start(position);
}

std::vector<Node> GoalGraph::starts() const {
  std::vector<Node> nodes(bid_combinations(scenario_.bidders()));
  for (std::size_t bids = 0; bids < nodes.size(); ++bids) nodes[bids] = machine_.start(bids);
  std::sort(nodes.begin(), nodes.end());
  nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
  return nodes;
}

Node GoalGraph::node_of(const Table& table) const {
  Node node = start(bids(table));
  int round = 0;
  for (const Trick& trick : table.tricks()) node = next(round++, node, alphabet_.letter_of(trick));
  return node;
}

}  // namespace sambiki
