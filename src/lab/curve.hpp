#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "lab/report.hpp"

namespace sambiki {

struct CurvePoint {
  std::string file;
  std::shared_ptr<const Scenario> scenario;
  /// Why no bot can play it.
  std::optional<Error> passed_over = {};
  std::vector<WinRate> win_rates = {};
};

/// How hard each scenario of a campaign is, in order.
struct Curve {
  /// It has no `versions`.
  Study study;
  std::vector<CurvePoint> points;
  bool complete = false;
};

/// Fills in the points. If `parallel` throws, the curve keeps what was known by then.
void measure_curve(Curve& curve, const Parallel& parallel = in_turn, const Progress& progress = {});

/// The three forms of a curve, which docs/workshop.md describes.
std::string curve_to_json(const Curve& curve);
std::string curve_to_csv(const Curve& curve);
Text curve_to_text(const Curve& curve);

}  // namespace sambiki
