// The backward half of TrickSearch. trick_flow.cpp has the forward half.

#include "planner/trick_search.hpp"

#include <algorithm>
#include <new>

namespace sambiki {
namespace {

/// Keeps a play that habit or the odds rule out from being thought impossible.
constexpr float kDoubt = 1e-4F;

/// In a strong hand, how much more likely each pose is than the one below it, beside the odds.
constexpr double kLean = 2.4;

ByPose<double> leaning(const Scenario& scenario, bool strong) {
  const double step = strong != scenario.table.inverted.full() ? kLean : 1 / kLean;
  Odds odds{scenario.pose_chances()};
  double factor = 1;
  for (const Pose pose : kPoses) {
    odds.weights[pose] *= factor;
    factor *= step;
  }
  return odds.chances();
}

SearchRules::Runs runs_of(const std::array<std::uint8_t, 64>& spelling_at) {
  SearchRules::Runs runs;
  for (std::size_t row = 0; row < runs.at.size(); ++row) {
    std::array<std::uint8_t, kPoseCount> run{};
    for (const Pose first : kPoses) {
      run[index(first)] =
          spelling_at[cube_bit(first, kPoses[row / kPoseCount], kPoses[row % kPoseCount])];
    }
    const auto known = std::find(runs.different.begin(), runs.different.end(), run);
    runs.at[row] = static_cast<std::uint8_t>(known - runs.different.begin());
    if (known == runs.different.end()) runs.different.push_back(run);
  }
  return runs;
}

}  // namespace

SearchRules::SearchRules(GoalGraph goal_graph)
    : graph(std::move(goal_graph)),
      misses(graph.scenario().pose_chances()),
      strong_misses(leaning(graph.scenario(), true)),
      weak_misses(leaning(graph.scenario(), false)),
      odds{},
      trumps(graph.scenario().bananas.uses.contains(BananaUse::trump)),
      rerolls(graph.scenario().bananas.uses.contains(BananaUse::reroll)),
      menus(graph.scenario().table.plays, trumps),
      spelling_at(std::size_t{kRounds} * Outline::kCount) {
  const ByPose<double> chances = graph.scenario().pose_chances();
  for (const Pose pose : kPoses) odds[index(pose)] = static_cast<float>(chances[pose]);
  for (int id = 0; id < kRounds * Outline::kCount; ++id) {
    const Alphabet& alphabet = graph.alphabet(id / Outline::kCount);
    std::uint8_t at = 0;
    for (const auto& spelling : alphabet.spellings(Outline::of_id(id % Outline::kCount))) {
      for (int bit = 0; bit < 64; ++bit) {
        if ((spelling.poses >> bit & 1) != 0) spelling_at[id][bit] = at;
      }
      ++at;
    }
    runs.push_back(runs_of(spelling_at[id]));
  }
}

TrickSearch::TrickSearch(const SearchRules& rules, Beliefs& beliefs, Future& future, Arena& arena,
                         const PublicPosition& position, const Insight& insight)
    : rules_(rules),
      future_(future),
      arena_(arena),
      position_(position),
      insight_(insight),
      belief_(*position.belief),
      workings_(beliefs.workings(belief_)),
      colourings_(workings_.colourings.data()),
      layout_(workings_, rules.menus),
      blind_(rules.graph.blind(belief_.round, position.node)),
      boxed_(rules.graph.boxed(belief_.round, position.node)) {
  arena_.reset();
  if (insight_.weights == nullptr) insight_.weights = belief_.chances.data();
  if (insight_.only == nullptr) return;
  auto* kept = arena_.zeros<std::uint32_t>(belief_.size());
  for (const std::size_t deal : insight_.only->deals) kept[deal] = colourings_[deal];
  colourings_ = kept;
}

void TrickSearch::values(float* by_deal) {
  const Lanes* lanes = root().values;
  for (std::size_t deal = 0; deal < belief_.size(); ++deal) {
    by_deal[deal] = colourings_[deal] != 0 ? lanes[deal][0] : 0;
  }
}

TrickSearch::Stage& TrickSearch::stage(int turn, const Outline& outline, int bananas,
                                       bool rerolled) {
  // A re-roll only changes anything for a hand of which something was known.
  rerolled = rerolled && (insight_.seen[turn] || insight_.thought[turn] != nullptr ||
                          insight_.followed[turn] != nullptr);
  const int led = index(outline.colours[0]);
  const int second = Menu::Item{outline.colours[1], outline.second_trumps}.id();
  const std::array prefixes{0, 1 + led, 1 + kColourCount + led * Menu::kItemIds + second};
  Stage*& slot = stages_[(prefixes[turn] * (kMaxBananas + 1) + bananas) * 2 + (rerolled ? 1 : 0)];
  if (slot != nullptr) return *slot;

  constexpr std::array<std::uint32_t, kSeatCount> kOpenColourings{(1U << 27) - 1, (1U << 9) - 1, 7};
  Stage& made = *new (arena_.take<Stage>(1)) Stage{turn, outline, bananas, rerolled,
                                                   kOpenColourings[turn] << outline.colouring()};
  if (rules_.rerolls && bananas > 0 && !blind_.contains(turn)) {
    made.again = &stage(turn, outline, bananas - 1, true);
  }
  gather_options(made);
  const std::size_t groups = workings_.groups[turn].size();
  made.values = arena_.take<Lanes>(belief_.size() * made.rows());
  TrickSearch* followed = insight_.followed[turn];
  made.chances = followed != nullptr ? followed->stage(turn, outline, bananas, rerolled).chances
                                     : arena_.take<Choices>(groups * made.rows());
  for (std::size_t group = 0; group < groups; ++group) {
    const auto& deals = workings_.groups[turn][group].deals;
    if (std::none_of(deals.begin(), deals.end(),
                     [&](std::size_t deal) { return allows(made, deal); }))
      continue;
    if (followed == nullptr) decide(made, group);
    settle(made, group);
  }
  made.earlier = latest_;
  return *(latest_ = slot = &made);
}

void TrickSearch::gather_options(Stage& stage) {
  std::uint32_t colourings = 0;
  for (std::size_t deal = 0; deal < belief_.size(); ++deal) colourings |= colourings_[deal];
  constexpr std::array<std::uint32_t, kSeatCount> kOnward{(1U << 9) - 1, 7, 1};

  for (int id = 0; id < Menu::kItemIds; ++id) {
    const Menu::Item item{kColours[id / 2], id % 2 == 1};
    const Outline outline = stage.outline.with(stage.turn, item.colour, item.trump);
    const bool may_trump = rules_.trumps && stage.bananas > 0 &&
                           rules_.graph.scenario().table.plays.may_trump(item.colour, stage.led());
    if ((item.trump && !may_trump) ||
        (colourings & kOnward[stage.turn] << outline.colouring()) == 0) {
      continue;
    }
    const int left = stage.bananas - (item.trump ? 1 : 0);
    if (stage.turn == 2) {
      stage.options[id] = leaves(outline, left);
      continue;
    }
    Stage& next = *(stage.next[id] = &this->stage(stage.turn + 1, outline, left, false));
    if (stage.turn == 1) {
      stage.options[id] = next.values;
      continue;
    }
    // The leader chooses among the lanes, so each becomes an option of its own.
    auto* spread = arena_.take<Lanes>(belief_.size() * kPoseCount);
    for (std::size_t deal = 0; deal < belief_.size(); ++deal) {
      if (!allows(next, deal)) continue;
      for (int pose = 0; pose < kPoseCount; ++pose) {
        spread[deal * kPoseCount + pose] = splat(next.values[deal][pose]);
      }
    }
    stage.options[id] = spread;
  }
}

Ending TrickSearch::ending(const Outline& outline, int letter, int bananas) const {
  return {outline, rules_.graph.alphabet(belief_.round)[letter].winner,
          rules_.graph.next(belief_.round, position_.node, letter), bananas};
}

const Lanes* TrickSearch::leaves(const Outline& outline, int bananas) {
  const std::size_t deals = belief_.size();
  const auto spellings = rules_.graph.alphabet(belief_.round).spellings(outline);
  auto* worth = arena_.take<float>(spellings.size() * deals);
  std::array<float, 64> tilt;
  for (std::size_t at = 0; at < spellings.size(); ++at) {
    const Ending end = ending(outline, spellings[at].letter, bananas);
    tilt[at] = insight_.tilt[end.winner];
    if (end.node < kFirstOpenNode) {
      std::fill_n(worth + at * deals, deals, end.node == kWon ? 1.0F : 0.0F);
    } else {
      future_.fill(belief_, end, worth + at * deals);
    }
  }

  const SearchRules::Runs& runs = rules_.runs[belief_.round * Outline::kCount + outline.id()];
  auto* lanes = arena_.take<Lanes>(deals * kPoseCount * kPoseCount);
  std::array<float, 64> own;
  std::array<Lanes, std::size_t{kPoseCount} * kPoseCount> built;
  for (std::size_t deal = 0; deal < deals; ++deal) {
    if ((colourings_[deal] >> outline.colouring() & 1) == 0) continue;
    for (std::size_t at = 0; at < spellings.size(); ++at)
      own[at] = tilt[at] * worth[at * deals + deal];
    Lanes* out = built.data();
    for (const auto& run : runs.different)
      *out++ = Lanes{own[run[0]], own[run[1]], own[run[2]], own[run[3]]};
    out = lanes + deal * built.size();
    for (const std::uint8_t run : runs.at) *out++ = built[run];
  }
  return lanes;
}

Lanes TrickSearch::grabs(int turn, Colour colour) const {
  const std::optional<Hand>& seen = insight_.seen[turn];
  if (!seen || !seen->split().has(colour)) return rules_.odds;
  Lanes counts;
  for (const Pose pose : kPoses)
    counts[index(pose)] = static_cast<float>(seen->count({colour, pose}));
  return counts / total(counts);
}

/// How likely a deal is to have come to the stage, for each pose of the monkeys played.
TrickSearch::Masses TrickSearch::weights(const Stage& stage, std::size_t deal) const {
  const Colour led = stage.outline.colours[0];
  const Menu::Item second{stage.outline.colours[1], stage.outline.second_trumps};
  Masses masses;
  masses.fill(splat(insight_.weights[deal]));
  if (stage.turn == 0) return masses;

  if (insight_.habits != nullptr) {
    const Lanes* habits = insight_.habits;
    masses[0] *= habits[HabitLayout::lead(workings_.group_of[0][deal], led)] + kDoubt;
    if (stage.turn == 1) return masses;
    const Lanes* follows = habits + layout_.follow(workings_.group_of[1][deal], led, second);
    for (int row = kPoseCount - 1; row >= 0; --row)
      masses[row] = masses[0] * (follows[row] + kDoubt);
    return masses;
  }
  // Only a boxed pose needs a weight: a pose that is seen scales all the choices alike.
  if (boxed_.contains(0)) masses.fill(masses[0] * (grabs(0, led) + kDoubt));
  if (boxed_.contains(1) && stage.turn == 2) {
    const Lanes rows = grabs(1, second.colour) + kDoubt;
    for (int row = 0; row < kPoseCount; ++row) masses[row] *= rows[row];
  }
  return masses;
}

/// Sums each choice's value over the group's deals, by their weights. False if none comes here.
bool TrickSearch::score(const Stage& stage, std::size_t group, const Menu& menu, Scores& scores,
                        Masses& masses) const {
  const std::size_t rows = stage.rows();
  bool any = false;
  for (const std::size_t deal : workings_.groups[stage.turn][group].deals) {
    if (!allows(stage, deal)) continue;
    const Masses weight = weights(stage, deal);
    const LaneMask keep = LaneMask{} - (any ? 1 : 0);
    for (std::size_t row = 0; row < rows; ++row) {
      const auto add = [&](Lanes& sum, Lanes value) {
        sum = where(keep, sum) + weight[row] * value;
      };
      add(masses[row], splat(1));
      if (stage.again != nullptr) add(scores[row].reroll, stage.again->values[deal * rows + row]);
      for (int item = 0; item < menu.size; ++item) {
        const Lanes* option =
            stage.options[menu.items[item].id()] + (deal * rows + row) * kPoseCount;
        for (int pose = 0; pose < kPoseCount; ++pose)
          add(scores[row].plays[item][pose], option[pose]);
      }
    }
    any = true;
  }
  if (any && stage.turn > 0 && !boxed_.empty()) pool_boxed(stage, menu, scores, masses);
  return any;
}

/// A seat cannot tell boxed poses apart, so it has one score for them all.
void TrickSearch::pool_boxed(const Stage& stage, const Menu& menu, Scores& scores,
                             Masses& masses) const {
  const std::size_t rows = stage.rows();
  const auto pool = [&](auto part) {
    for (std::size_t row = 0; boxed_.contains(0) && row < rows; ++row)
      part(row) = splat(total(part(row)));
    if (!boxed_.contains(1) || rows == 1) return;
    part(0) = part(1) = part(2) = part(3) = (part(0) + part(1)) + (part(2) + part(3));
  };
  pool([&](std::size_t row) -> Lanes& { return masses[row]; });
  if (stage.again != nullptr) pool([&](std::size_t row) -> Lanes& { return scores[row].reroll; });
  for (int item = 0; item < menu.size; ++item) {
    for (int pose = 0; pose < kPoseCount; ++pose) {
      pool([&](std::size_t row) -> Lanes& { return scores[row].plays[item][pose]; });
    }
  }
}

Holding TrickSearch::holding(const Stage& stage, std::size_t group) const {
  const Split split = workings_.groups[stage.turn][group].split;
  if (stage.rerolled) return {rules_.misses, split};
  if (const auto& seen = insight_.seen[stage.turn]) return {rules_.misses, *seen};
  const Misses<float>* thought = insight_.thought[stage.turn];
  return {thought != nullptr ? *thought : rules_.misses, split};
}

/// Works out how likely each of a group's choices is.
void TrickSearch::decide(Stage& stage, std::size_t group) {
  const Menu& offered = menu(stage, workings_.groups[stage.turn][group].split);
  Scores scores;
  Masses masses;
  score(stage, group, offered, scores, masses);

  const std::size_t rows = stage.rows();
  Choices* chances = stage.chances + group * rows;
  const Holding hand = holding(stage, group);
  for (std::size_t row = 0; row < rows; ++row) {
    Choices& scored = scores[row];
    const Lanes price = masses[row] * insight_.price;
    scored.reroll = stage.again != nullptr ? scored.reroll - price : splat(kNoReroll);
    for (int item = 1; item < offered.size; item += 2) {
      if (!offered.items[item].trump) break;
      for (Lanes& trump : scored.plays[item]) trump -= price;
    }
    if (blind_.contains(stage.turn)) {
      ByColour<Lanes> grabbed;
      for (const Colour colour : kColours) grabbed[colour] = grabs(stage.turn, colour);
      choose_blind(offered, scored, rules_.odds, grabbed, chances[row]);
    } else {
      choose_by_sight(offered, scored, hand, chances[row]);
    }
  }
}

/// Values a group's deals by its choices.
void TrickSearch::settle(Stage& stage, std::size_t group) {
  const Belief::Group& members = workings_.groups[stage.turn][group];
  const Menu& offered = menu(stage, members.split);
  const std::size_t rows = stage.rows();
  const Choices* chances = stage.chances + group * rows;
  for (const std::size_t deal : members.deals) {
    if (!allows(stage, deal)) continue;
    for (std::size_t row = 0; row < rows; ++row) {
      const std::size_t at = deal * rows + row;
      Lanes value =
          stage.again != nullptr ? chances[row].reroll * stage.again->values[at] : splat(0);
      for (int item = 0; item < offered.size; ++item) {
        const Lanes* option = stage.options[offered.items[item].id()] + at * kPoseCount;
        const auto& chance = chances[row].plays[item];
        value += (chance[0] * option[0] + chance[1] * option[1]) +
                 (chance[2] * option[2] + chance[3] * option[3]);
      }
      stage.values[at] = value;
    }
  }
}

Ratings TrickSearch::rate(std::span<const SeenPlay> played, const std::array<PoseSet, 2>& poses,
                          Split split) {
  const int turn = static_cast<int>(played.size());
  Outline outline;
  for (int at = 0; at < turn; ++at) outline = outline.with(at, played[at].colour, played[at].trump);
  const Stage& mine = stage(turn, outline, position_.bananas, false);
  const auto& groups = workings_.groups[turn];
  std::size_t group = 0;
  while (group + 1 < groups.size() && groups[group].split != split) ++group;

  Ratings ratings{menu(mine, split)};
  Scores scores;
  Masses masses;
  if (!score(mine, group, ratings.menu, scores, masses)) return ratings;
  const int lane = turn > 0 ? index(poses[0].front()) : 0;
  const int row = turn > 1 ? index(poses[1].front()) : 0;
  const double mass = masses[row][lane];
  for (int item = 0; item < ratings.menu.size; ++item) {
    for (int pose = 0; pose < kPoseCount; ++pose) {
      ratings.plays[item][pose] = scores[row].plays[item][pose][lane] / mass;
    }
  }
  if (mine.again != nullptr) ratings.reroll = scores[row].reroll[lane] / mass;
  return ratings;
}

}  // namespace sambiki
