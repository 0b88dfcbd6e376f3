#pragma once

#include <string>
#include <string_view>

namespace sambiki {

/// Whether a file of this name belongs to a campaign: it ends in ".toml" (or in the ".toml.txt"
/// that Notepad makes of that) and is not hidden. Other files in the folder are passed over.
bool is_campaign_file(std::string_view name);

/// Whether it is "campaign.toml", which lists the chapters and is no scenario.
bool is_manifest(std::string_view name);

/// A campaign file's name in lower case, without its ending: "05-fair-shares".
std::string file_stem(std::string_view name);

/// The stem without the number before it, unless that is all there is: "fair-shares".
std::string file_key(std::string_view name);

/// The order of a file manager: case is ignored, and "2-a" comes before "10-b".
bool file_comes_before(std::string_view left, std::string_view right);

}  // namespace sambiki
