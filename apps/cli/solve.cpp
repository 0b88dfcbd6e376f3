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

Text ceiling_meaning(CeilingKind kind) {
  switch (kind) {
    case CeilingKind::exact: break;
    case CeilingKind::open_hand_bound: return phrase("commands:solve.bound");
    case CeilingKind::estimate: return phrase("commands:solve.estimate");
  }
  return phrase("commands:solve.exact");
}

Result<void> run_solve(const SolveArguments& arguments) {
  const Result<Scenario> scenario = load_scenario(arguments.scenario);
  SAMBIKI_TRY(scenario);
  SAMBIKI_TRY(refereeable(*scenario));
  const auto began = std::chrono::steady_clock::now();
  const Ceiling ceiling = [&] {
    ProgressBar bar(phrase("commands:solve.working").in(spoken()));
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
  print_line(
      phrase("commands:solve.ceiling", {{"name", terminal_safe(scenario->name.in(spoken()))},
                                        {"ceiling", fmt::format("{:.4f}", 100 * ceiling.chance)},
                                        {"bananas", arguments.bananas},
                                        {"seconds", fmt::format("{:.2f}", took.count())}}));
  print_line(ceiling_meaning(ceiling.kind));
  if (!scenario->odds) print_line(phrase("commands:solve.assumed"));
  return flush_output();
}

}  // namespace

Command solve_command() {
  const auto arguments = std::make_shared<SolveArguments>();
  return {"solve",
          phrase("commands:solve.summary"),
          {"sambiki solve 5", "sambiki solve mine.toml --bananas 1 --json"},
          {scenario_argument(arguments->scenario), bananas_option(arguments->bananas),
           threads_option(arguments->threads), json_flag(arguments->json)},
          [arguments] { return run_solve(*arguments); }};
}

}  // namespace sambiki
