#include <chrono>
#include <memory>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "cli/threads.hpp"
#include "core/try.hpp"
#include "notation/json_writer.hpp"
#include "notation/text.hpp"
#include "solver/ceiling.hpp"
#include "terminal/progress_bar.hpp"

namespace sambiki {
namespace {

struct SolveArguments {
  std::string scenario;
  int bananas = 0;
  int threads = 0;
  bool json = false;
};

std::string_view ceiling_meaning(CeilingKind kind) {
  switch (kind) {
    case CeilingKind::exact: break;
    case CeilingKind::open_hand_bound:
      return "Not exact: talk or open hands can lift play above the ceiling, so this is the\n"
             "open-hand bound, the best chance if every hand were open. It is sampled.";
    case CeilingKind::estimate:
      return "Not exact: the scenario is too large to solve within the budget, so some goals\n"
             "were left out. The true ceiling is at most this.";
  }
  return "Exact: the team's best chance if every hand's colours were public.";
}

Result<void> run_solve(const SolveArguments& arguments) {
  const Result<Scenario> scenario = load_scenario(arguments.scenario);
  SAMBIKI_TRY(scenario);
  const auto began = std::chrono::steady_clock::now();
  const Ceiling ceiling = [&] {
    ProgressBar bar("Solving");
    return solve(*scenario, arguments.bananas, on_threads(arguments.threads),
                 [&bar](double done) { bar.update(done); });
  }();
  const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;

  if (arguments.json) {
    JsonWriter out;
    out.begin_object()
        .field("ceiling", ceiling.chance)
        .field("exact", ceiling.kind == CeilingKind::exact)
        .field("kind", name_of(ceiling.kind))
        .field("seconds", took.count())
        .end_object();
    print_line(out.text());
    return flush_output();
  }
  print_line(fmt::format("{}: {:.4f}% with {} in the banana pool, solved in {:.2f} s",
                         terminal_safe(scenario->name.in(Language::english)), 100 * ceiling.chance,
                         arguments.bananas, took.count()));
  print_line(ceiling_meaning(ceiling.kind));
  if (!scenario->odds) print_line("The odds of a roll are our assumption.");
  return flush_output();
}

}  // namespace

Command solve_command() {
  const auto arguments = std::make_shared<SolveArguments>();
  return {"solve",
          "Find a scenario's ceiling: the best chance that any team could have",
          {"sambiki solve 5", "sambiki solve mine.toml --bananas 1 --json"},
          {scenario_argument(arguments->scenario), bananas_option(arguments->bananas),
           threads_option(arguments->threads), json_flag(arguments->json)},
          [arguments] { return run_solve(*arguments); }};
}

}  // namespace sambiki
