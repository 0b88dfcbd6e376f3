// The backward half of TrickSearch. trick_flow.cpp has the forward half.

#include "planner/trick_search.hpp"

#include <algorithm>
#include <new>

#include "planner/slips.hpp"

namespace sambiki {
namespace {

/// People hoard bananas: one must add this much more to the chance of winning.
constexpr float kPersonsPrice = 0.12F;

}  // namespace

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
      spelt_(rules.spelt(belief_.round)),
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
  const int second = index(outline.colours[1]) * 2 + (outline.second_trumps ? 1 : 0);
  const std::array prefixes{0, 1 + led, 1 + kColourCount + led * kColourCount * 2 + second};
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
    if (!comes_to(made, group)) continue;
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
    const Menu::Item item = Menu::Item::of_id(id);
    const Outline outline = stage.outline.with(stage.turn, item.colour, item.trump());
    const Menu& offered = rules_.menus.of({item.colour}, stage.led(), means(stage));
    if (offered.find(item) == offered.size ||
        (colourings & kOnward[stage.turn] << outline.colouring()) == 0) {
      continue;
    }
    const int left = stage.bananas - item.bananas();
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
  const int winner = rules_.graph.alphabet(belief_.round)[letter].winner;
  return {outline, winner, rules_.graph.next(belief_.round, position_.node, letter), bananas,
          led_by(winner, position_.people)};
}

const Lanes* TrickSearch::leaves(const Outline& outline, int bananas) {
  const Lanes*& kept = leaves_[outline.id() * (kMaxBananas + 1) + bananas];
  if (kept != nullptr) return kept;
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

  const SearchRules::Runs& runs = spelt_.runs[outline.id()];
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
  return kept = lanes;
}

Lanes TrickSearch::grabs(int turn, Colour colour) const {
  const std::optional<Hand>& seen = insight_.seen[turn];
  if (!seen || !seen->split().has(colour)) return rules_.odds;
  Lanes counts;
  for (const Pose pose : kPoses)
    counts[index(pose)] = static_cast<float>(seen->count({colour, pose}));
  return counts / total(counts);
}

ByColour<Lanes> TrickSearch::lying(const Stage& stage) const {
  ByColour<Lanes> poses;
  for (const Colour colour : kColours) {
    poses[colour] = stage.rerolled ? rules_.odds : grabs(stage.turn, colour);
  }
  return poses;
}

/// How likely a deal is to have come to the stage, for each pose of the monkeys played.
TrickSearch::Masses TrickSearch::weights(const Stage& stage, std::size_t deal) const {
  const Colour led = stage.outline.colours[0];
  const auto second =
      Menu::Item::of(stage.outline.colours[1], stage.outline.second_trumps, Turn::none);
  Masses masses;
  masses.fill(splat(insight_.weights[deal]));
  if (stage.turn == 0) return masses;

  // Without habits only a boxed pose needs a weight: one that is seen scales all choices alike.
  // A person is not expected to know the habits.
  const Lanes* habits = position_.people.contains(stage.turn) ? nullptr : insight_.habits;
  if (habits != nullptr) {
    masses.fill(masses[0] * (habits[HabitLayout::lead(workings_.group_of[0][deal], led)] + kDoubt));
  } else if (boxed_.contains(0)) {
    masses.fill(masses[0] * (grabs(0, led) + kDoubt));
  }
  if (stage.turn == 1) return masses;
  if (habits != nullptr) {
    const Lanes* follows = habits + layout_.follow(workings_.group_of[1][deal], led, second);
    for (int row = 0; row < kPoseCount; ++row) masses[row] *= follows[row] + kDoubt;
  } else if (boxed_.contains(1)) {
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
  const Split split = workings_.groups[stage.turn][group].split;
  const Menu& offered = menu(stage, split);
  Scores scores;
  Masses masses;
  score(stage, group, offered, scores, masses);

  const std::size_t rows = stage.rows();
  Choices* chances = stage.chances + group * rows;
  const Holding hand = holding(stage, group);
  const bool blind = blind_.contains(stage.turn);
  const bool slips = position_.people.contains(stage.turn);
  const ByColour<Lanes> poses = blind || slips ? lying(stage) : ByColour<Lanes>{};
  const ByColour<Lanes> random = slips ? at_random(offered, split, poses) : poses;
  for (std::size_t row = 0; row < rows; ++row) {
    Choices& scored = scores[row];
    const Lanes price = masses[row] * (insight_.price + (slips ? kPersonsPrice : 0));
    scored.reroll = stage.again != nullptr ? scored.reroll - price : splat(kNoReroll);
    for (int item = 1; item < offered.size; ++item) {
      if (offered.items[item].bananas() == 0) continue;
      for (Lanes& paid : scored.plays[item]) paid -= price;
    }
    if (blind) {
      choose_blind(offered, scored, rules_.odds, poses, chances[row]);
    } else {
      choose_by_sight(offered, scored, hand, chances[row]);
    }
    if (slips) add_slips(offered, scored, blind ? nullptr : &hand, random, chances[row]);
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

Ratings TrickSearch::rate(std::span<const Laid> played, Split split) {
  const int turn = static_cast<int>(played.size());
  Outline outline;
  for (int at = 0; at < turn; ++at) {
    outline = outline.with(at, played[at].item.colour, played[at].item.trump());
  }
  const Stage& mine = stage(turn, outline, position_.bananas, false);
  const std::size_t group = &workings_.holding(turn, split) - workings_.groups[turn].data();

  Ratings ratings{menu(mine, split)};
  Scores scores;
  Masses masses;
  if (!score(mine, group, ratings.menu, scores, masses)) return ratings;
  const int lane = turn > 0 ? index(played[0].pose) : 0;
  const int row = turn > 1 ? index(played[1].pose) : 0;
  const double mass = masses[row][lane] + 1e-300;
  for (int item = 0; item < ratings.menu.size; ++item) {
    for (int pose = 0; pose < kPoseCount; ++pose) {
      ratings.plays[item][pose] = scores[row].plays[item][pose][lane] / mass;
    }
  }
  if (mine.again != nullptr) ratings.reroll = scores[row].reroll[lane] / mass;
  return ratings;
}

}  // namespace sambiki
