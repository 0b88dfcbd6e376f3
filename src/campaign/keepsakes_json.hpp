#pragma once

#include "campaign/challenges.hpp"
#include "campaign/logbook.hpp"
#include "notation/field.hpp"

// A group's "challenges" and "logbook" in the export format. The readers throw `Misread`.

namespace sambiki {

Json challenges_to_json(const Challenges& challenges);
Challenges read_challenges(const Field& field);

Json logbook_to_json(const Logbook& logbook);
Logbook read_logbook(const Field& field);

}  // namespace sambiki
