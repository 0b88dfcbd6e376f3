#include "testing/position.hpp"

#include <stdexcept>
#include <vector>

#include "notation/scenario.hpp"
#include "notation/spelling.hpp"

namespace sambiki {
namespace {

constexpr std::array kTurnMarks{"", "+", "-"};

std::vector<std::string_view> split_words(std::string_view words) {
  std::vector<std::string_view> found;
  while (!words.empty()) {
    found.push_back(words.substr(0, words.find(' ')));
    words.remove_prefix(std::min(words.size(), found.back().size() + 1));
  }
  return found;
}

void append_word(std::string& words, std::string_view word) {
  if (!words.empty()) words += ' ';
  words += word;
}

std::string word_of(const Move& move) {
  switch (move.kind) {
    case MoveKind::play: break;
    case MoveKind::reroll: return "reroll";
    case MoveKind::say: return std::string(keyword(move.signal));
    case MoveKind::show: return "show";
    case MoveKind::bid: return std::to_string(move.amount);
    case MoveKind::pass:
    case MoveKind::tell:
      return std::string(rule_of(move.kind).keyword).append(":").append(colour_code(move.colour));
    case MoveKind::take: return "take:" + (move.task ? std::to_string(*move.task) : "nothing");
  }
  return monkey_code(move.colour, move.pose) + (move.banana ? "*" : "") +
         kTurnMarks[index(move.turn)];
}

Turn turn_in(std::string_view word) {
  return word.ends_with('+') ? Turn::up : word.ends_with('-') ? Turn::down : Turn::none;
}

std::shared_ptr<const Scenario> scenario_of_rules(const std::string& rules) {
  const bool has_goal = rules.find("goal") != std::string::npos;
  const std::string goal = has_goal ? "" : "goal = [{who = 'each', exactly = 2}]\n";
  auto scenario = read_scenario("format = 2\nname = 'Test'\n" + goal + rules);
  if (!scenario) throw std::invalid_argument(scenario.error().message);
  return std::make_shared<const Scenario>(std::move(*scenario));
}

}  // namespace

Play play_of(std::string_view word) {
  const Colour colour = kColours.at(kColourLetters.find(word.at(0)));
  return {{colour, kPoses.at(word.at(1) - '1')}, word.find('*') != std::string_view::npos};
}

Hand hand_of(std::string_view words) {
  Hand hand;
  for (const std::string_view word : split_words(words)) hand.add(play_of(word).monkey);
  return hand;
}

std::string words_of(const SeenHand& hand) {
  std::string words;
  for (const std::string& code : monkey_codes(hand)) append_word(words, code);
  return words;
}

Position::Position(const std::string& rules, Seat first, int bananas)
    : record_{{scenario_of_rules(rules), first, bananas}}, game_(record_.setup) {}

Position& Position::deal(std::string_view zero, std::string_view one, std::string_view two) {
  return add(Dealt{{{hand_of(zero).split(), hand_of(one).split(), hand_of(two).split()}}});
}

Position& Position::roll(std::string_view zero, std::string_view one, std::string_view two) {
  if (table().phase() == Phase::deal) deal(zero, one, two);
  return add(Rolled{{{hand_of(zero), hand_of(one), hand_of(two)}}});
}

Position& Position::pass(std::string_view colours) {
  for (const char letter : colours) add(Passed{mover(), kColours.at(kColourLetters.find(letter))});
  return *this;
}

Position& Position::tell(Colour colour) {
  return add(Told{mover(), colour, game_.open_view().hands[mover()].split().count(colour)});
}

Position& Position::take(std::optional<int> task) { return add(Took{mover(), task}); }
Position& Position::bid(int amount) { return add(Bid{mover(), amount}); }
Position& Position::say(Signal signal) { return add(Said{mover(), signal}); }
Position& Position::show(std::string_view hand) { return add(Shown{mover(), hand_of(hand)}); }
Position& Position::reroll(std::string_view hand) { return add(Rerolled{mover(), hand_of(hand)}); }

Position& Position::play(std::string_view words) {
  for (const std::string_view word : split_words(words))
    add(Played{mover(), play_of(word), turn_in(word)});
  return *this;
}

Position& Position::play(const Tricks& tricks, int rounds) {
  for (int round = table().round(); round < rounds; ++round) {
    std::array<std::string, kSeatCount> hands;
    for (int later = round; later < kRounds; ++later) {
      const auto monkeys = split_words(tricks[later]);
      for (int seat = 0; seat < kSeatCount; ++seat) append_word(hands[seat], monkeys.at(seat));
    }
    roll(hands[0], hands[1], hands[2]);
    while (table().round() == round) play(split_words(tricks[round])[index(mover())]);
  }
  return *this;
}

std::string Position::legal() const {
  std::string words;
  for (const Move move : game_.legal()) append_word(words, word_of(move));
  return words;
}

std::string Position::refusal(const Move& move) const {
  Rng rng(0);
  const auto made = Game(game_).make(move, rng);
  return made ? "" : made.error().code;
}

std::string Position::refusal(const Event& event) const {
  const auto applied = Game(game_).apply(event);
  return applied ? "" : applied.error().code;
}

std::string Position::refusal(std::string_view word) const {
  const bool banana = word.find('*') != std::string_view::npos;
  Move move = word.at(1) == '?'
                  ? Move::play_blind(mover(), kColours.at(kColourLetters.find(word[0])), banana)
                  : Move::play(mover(), play_of(word).monkey, banana);
  move.turn = turn_in(word);
  return refusal(move);
}

std::string Position::seen(Viewer viewer, Seat owner) const {
  return words_of(game_.view(viewer).hands[owner]);
}

Position& Position::add(const Event& event) {
  if (const auto applied = game_.apply(event); !applied) {
    throw std::invalid_argument(at_event(record_.events.size(), applied.error()).message);
  }
  record_.events.push_back(event);
  return *this;
}

}  // namespace sambiki
