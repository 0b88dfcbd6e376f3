#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>

#include "planner/arena.hpp"
#include "planner/belief.hpp"
#include "planner/choice.hpp"
#include "planner/habits.hpp"

namespace sambiki {

/// What searches need of a scenario, worked out once.
struct SearchRules {
  explicit SearchRules(GoalGraph goal_graph);

  GoalGraph graph;
  Misses<float> misses;
  /// The same for a hand that is thought to have rolled strong poses, or weak ones.
  Misses<float> strong_misses;
  Misses<float> weak_misses;
  Lanes odds;
  bool trumps;
  bool rerolls;
  Menus menus;
  /// For each round, outline and `cube_bit`, which of the outline's spellings that is.
  std::vector<std::array<std::uint8_t, 64>> spelling_at;

  /// The same by `Lanes`: the different runs of spellings over the leader's poses, and which of
  /// them each second and third pose has.
  struct Runs {
    std::vector<std::array<std::uint8_t, kPoseCount>> different;
    std::array<std::uint8_t, std::size_t{kPoseCount} * kPoseCount> at{};
  };
  std::vector<Runs> runs;
};

/// The start of a round, as all three seats know it.
struct PublicPosition {
  const Belief* belief = nullptr;
  Node node = kLost;
  int bananas = 0;
};

/// One way for a position's trick to end.
struct Ending {
  Outline outline;
  int winner = 0;  ///< In turns after the leader.
  Node node = kLost;
  int bananas = 0;
};

/// What a trick's endings are worth.
class Future {
 public:
  Future() = default;
  Future(const Future&) = delete;
  Future& operator=(const Future&) = delete;
  virtual ~Future() = default;

  /// Sets `values[deal]` for each of the belief's deals that allows the ending, whose node is open.
  virtual void fill(const Belief& belief, const Ending& ending, float* values) = 0;
};

class TrickSearch;

/// What is known in one round beyond its position. All of it is optional.
struct Insight {
  /// For each deal, in place of its chance in the shuffle.
  const float* weights = nullptr;
  /// See `HabitLayout`. Without them a play says nothing beyond what the rules force.
  const Lanes* habits = nullptr;
  /// For each turn, the hand as it lies.
  std::array<std::optional<Hand>, kSeatCount> seen{};
  /// For each turn, how an unseen hand is thought to have fallen, if not by the odds.
  std::array<const Misses<float>*, kSeatCount> thought{};
  /// For each turn, what an ending's worth is multiplied by when that turn takes the trick.
  std::array<float, kSeatCount> tilt{1, 1, 1};
  /// For each turn, another search of the same position whose choices that seat makes.
  std::array<TrickSearch*, kSeatCount> followed{};
  /// Leaves out every other deal.
  const Belief::Group* only = nullptr;
  /// How much a banana must add to the chance of winning to be spent in this trick.
  float price = 0;
};

/// A choice's chance of winning, by what its seat knows.
struct Ratings {
  Menu menu;
  std::array<std::array<double, kPoseCount>, Menu::kMostItems> plays{};
  std::optional<double> reroll;
};

/// Works one trick backwards over all the deals of a position at once. Each seat ranks the twelve
/// kinds of monkey by their average value over the deals that it cannot tell apart, and each deal's
/// value follows from how likely that seat is to have rolled each kind.
class TrickSearch {
 public:
  /// It takes over the arena until it is destroyed.
  TrickSearch(const SearchRules& rules, Beliefs& beliefs, Future& future, Arena& arena,
              const PublicPosition& position, const Insight& insight = {});

  /// The chance of winning in each deal.
  void values(float* by_deal);

  /// For the seat that holds `split` and is to play after `played`, whose poses may be those of
  /// `poses`. The position's bananas are those left now.
  Ratings rate(std::span<const SeenPlay> played, const std::array<PoseSet, 2>& poses, Split split);

  /// Plays the trick forwards from how often each deal comes to this position, and tells `arrive`
  /// how often each comes to each ending.
  using Arrive = std::function<void(const Ending& ending, const float* by_deal)>;
  void flow(const float* by_deal, const Arrive& arrive);

  /// Moves `habits` this `share` of the way to what the search has the seats do.
  void learn(Lanes* habits, float share);

 private:
  /// One seat's decision. Lanes run over the first pose, and the third seat has a row for each
  /// second pose.
  struct Stage {
    int turn = 0;
    Outline outline;  ///< As far as it has been played.
    int bananas = 0;
    bool rerolled = false;
    std::uint32_t colourings = 0;  ///< Those that start as `outline` does.

    /// For each `Menu::Item::id`: what each deal, row and pose is worth, and the stage it leads to.
    std::array<const Lanes*, Menu::kItemIds> options{};
    std::array<Stage*, Menu::kItemIds> next{};
    Stage* again = nullptr;  ///< After a re-roll.

    Lanes* values = nullptr;     ///< For each deal and row.
    Choices* chances = nullptr;  ///< For each group and row.
    Lanes* inflow = nullptr;     ///< For each deal and row.
    Stage* earlier = nullptr;    ///< The stage made before this one.

    std::optional<Colour> led() const {
      return turn == 0 ? std::nullopt : std::optional(outline.colours[0]);
    }
    std::size_t rows() const { return turn == 2 ? kPoseCount : 1; }
  };
  using Scores = std::array<Choices, kPoseCount>;
  using Masses = std::array<Lanes, kPoseCount>;

  Stage& stage(int turn, const Outline& outline, int bananas, bool rerolled);
  Stage& root() { return stage(0, {}, position_.bananas, false); }
  void gather_options(Stage& stage);
  const Lanes* leaves(const Outline& outline, int bananas);
  Ending ending(const Outline& outline, int letter, int bananas) const;
  void decide(Stage& stage, std::size_t group);
  void settle(Stage& stage, std::size_t group);
  bool score(const Stage& stage, std::size_t group, const Menu& menu, Scores& scores,
             Masses& masses) const;
  void pool_boxed(const Stage& stage, const Menu& menu, Scores& scores, Masses& masses) const;
  Masses weights(const Stage& stage, std::size_t deal) const;
  const Menu& menu(const Stage& stage, Split split) const {
    return rules_.menus.of(split.present(), stage.led(), stage.bananas > 0);
  }
  Holding holding(const Stage& stage, std::size_t group) const;
  Lanes grabs(int turn, Colour colour) const;
  bool allows(const Stage& stage, std::size_t deal) const {
    return (colourings_[deal] & stage.colourings) != 0;
  }

  void pass_on(Stage& stage, const Arrive& arrive);
  void report_endings(const Stage& stage, Menu::Item item, const Lanes* flows,
                      const Arrive& arrive);

  const SearchRules& rules_;
  Future& future_;
  Arena& arena_;
  PublicPosition position_;
  Insight insight_;
  const Belief& belief_;
  const Belief::Workings& workings_;
  const std::uint32_t* colourings_;  ///< The workings', with none for a deal that is left out.
  HabitLayout layout_;
  TurnSet blind_;
  TurnSet boxed_;

  /// A leader's stage, three of the second seat's and eighteen of the third's, for each number of
  /// bananas, before and after a re-roll.
  static constexpr std::size_t kPrefixes = 1 + kColourCount + kColourCount * Menu::kItemIds;
  std::array<Stage*, kPrefixes*(kMaxBananas + 1) * 2> stages_{};
  Stage* latest_ = nullptr;
};

}  // namespace sambiki
