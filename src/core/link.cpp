#include "core/link.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

#include "core/text.hpp"

namespace squall::core {
namespace {

// What editors, mail and East Asian keyboards put in place of the characters of a link.
constexpr std::array<std::array<std::string_view, 2>, 23> kSpellings{{
    {"\\u0026", "&"}, {"\\", ""},      {"&#38;", "&"},  {"&#038;", "&"},  {"&#x26;", "&"}, {"&amp;", "&"},
    {"&#61;", "="},   {"&#x3d;", "="}, {"&nbsp;", " "}, {"\u00a0", " "},  {"\u3000", " "}, {"\u200b", ""},
    {"\u200e", ""},   {"\u2060", ""},  {"\u00ad", ""},  {"\ufeff", ""},   {"\u2212", "-"}, {"\u2013", "-"},
    {"＆", "&"},      {"＝", "="},     {"＃", "#"},     {"&quot;", "\""}, {"&gt;", ">"},
}};

// Punctuation of the sentence around a link.
constexpr std::array<std::string_view, 17> kWidePunctuation{"。", "，", "、", "！", "？", "；", "（", "）", "「",
                                                            "」", "…",  "“",  "”",  "‘",  "’",  "«",  "»"};
constexpr std::string_view kClosers = ".,;:!?)]}>*_~'\"`|/ ";
constexpr std::string_view kOpeners = "([{<*_~'\"`|/! ";

bool isTracker(std::string_view key) {
  constexpr std::string_view kNames = " si ref source src igsh igshid spm trk mibextid feature share s cmpid ncid ";
  return (key.contains('_') &&
          std::ranges::any_of(split("utm_ mc_ _ ref_ pk_ mtm_ mkt_ gad_ hsa_ vero_ oly_ fb_ sc_ ga_", ' '),
                              [&](std::string_view prefix) { return key.starts_with(prefix); })) ||
         key.ends_with("clid") || key.ends_with("clkid") || key.ends_with("braid") || key == "srsltid" ||
         kNames.contains(concat({" ", key, " "}));
}

// Drops trackers first, so that a "&" escaped within their values never becomes a separator.
std::string withoutTrackers(std::string_view text) {
  std::string kept;
  for (size_t start = 0; start < text.size();) {
    const size_t end = std::min(text.find_first_of("&?#", start + 1), text.size());
    const std::string_view piece = text.substr(start, end - start);
    const size_t key = piece.find_first_not_of("&?#");
    const size_t equals = piece.find('=');
    const bool tracker = equals != std::string_view::npos && isTracker(piece.substr(key, equals - key));
    kept += tracker ? piece.substr(0, key) : piece;
    start = end;
  }
  return kept;
}

std::string percentDecoded(std::string_view text) {
  std::string decoded;
  for (size_t i = 0; i < text.size(); ++i) {
    unsigned byte = 0;
    const char* digits = text.data() + i + 1;
    if (text[i] == '%' && i + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
      decoded += static_cast<char>(byte);
      i += 2;
    } else {
      decoded += text[i];
    }
  }
  return decoded;
}

// Each app that passes a link on may escape it once more.
std::string unescaped(std::string_view link) {
  std::string text = lowercase(link);
  for (int layer = 0; layer < 6; ++layer) {
    const std::string before = text;
    for (const auto& [spelling, plain] : kSpellings) replaceAll(text, spelling, plain);
    text = lowercase(percentDecoded(withoutTrackers(text)));
    if (text == before) break;
  }
  for (const std::string_view mark : kWidePunctuation) replaceAll(text, mark, ")");
  for (char& c : text) c = static_cast<unsigned char>(c) < ' ' || c == '+' ? ' ' : c;
  return text;
}

// Drops everything up to the query or fragment of an address: scheme, host, path, and a Markdown link's text.
std::string_view keyList(std::string_view text) {
  if (const size_t target = text.rfind("]("); target != std::string_view::npos) text.remove_prefix(target + 2);
  const size_t first = text.find_first_of("?#=&");
  const bool isAddress = text.substr(0, first).contains("://");
  const size_t start = isAddress ? text.find_first_of("?#") : first;
  if (start == std::string_view::npos) return isAddress ? "" : text;
  return text[start] == '?' || text[start] == '#' ? text.substr(start + 1) : text;
}

// Splits at "&", at "?" and "#" (but not the one in "tint=#3af"), and at a space or ";" between two pairs.
// Other spaces are typing or line wrapping, and vanish.
std::vector<std::string> pairs(std::string_view text) {
  std::vector<std::string> found(1);
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    std::string& pair = found.back();
    bool ends = c == '&' || c == '?' || (c == '#' && !pair.ends_with('='));
    if ((c == ' ' || c == ';') && pair.contains('=') && !pair.ends_with('=')) {
      const size_t word = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz", i + 1);
      const size_t next = text.find_first_not_of(' ', word);
      ends = word > i + 1 && next != std::string_view::npos && text[next] == '=';
    }
    if (ends || (c == ' ' && pair.starts_with("end") && pair.find_first_not_of(kClosers, 3) == std::string::npos)) {
      if (!ends && text.find('=', i) == std::string_view::npos) break;  // The rest is the sentence after the link.
      found.emplace_back();
    } else if (c != ' ') {
      pair += c;
    }
  }
  return found;
}

Entry toEntry(std::string_view pair) {
  pair.remove_prefix(std::min(pair.find_first_not_of(kOpeners), pair.size()));
  pair = pair.substr(0, pair.find_last_not_of(kClosers) + 1);
  const size_t equals = pair.find('=');
  if (equals == std::string_view::npos) return {std::string{pair}, ""};
  std::string_view value = pair.substr(equals + 1);
  value.remove_prefix(std::min(value.find_first_not_of("'\")"), value.size()));
  return {std::string{pair.substr(0, equals)}, std::string{value}};
}

}  // namespace

Link parseLink(std::string_view text) {
  Link link;
  const std::string plain = unescaped(text.substr(0, kMaxLinkLength));
  bool versioned = false;
  bool ended = false;
  for (const std::string& pair : pairs(keyList(plain))) {
    Entry entry = toEntry(pair);
    if (entry.key == "v") {
      if (versioned) link = {};  // A link pasted after another, or a fragment after a stale query.
      versioned = true;
      ended = false;
      if (entry.value != formatNumber(kLinkVersion, 0)) {
        link.warnings.push_back(concat({"\"v\": this Squall reads link version 1, not ", quote(entry.value),
                                        ". The scene may differ from the one shared."}));
      }
    } else if (entry.key == "end" || entry.key.starts_with("end)")) {
      ended = true;
    } else if (!entry.key.empty() || !entry.value.empty()) {
      link.entries.push_back(std::move(entry));
    }
  }

  if (text.size() > kMaxLinkLength) {
    link.warnings.push_back(concat({"The link is longer than the limit of ", formatNumber(kMaxLinkLength, 0),
                                    " characters. ", link.entries.empty() ? "Its end" : quote(link.entries.back().key),
                                    " and everything after it was skipped."}));
    if (!link.entries.empty()) link.entries.pop_back();
  } else if (versioned && !ended) {
    link.warnings.emplace_back("This link looks cut off: it is incomplete without its closing \"end\".");
    if (!link.entries.empty() && link.entries.back().value.empty()) link.entries.pop_back();
  }
  return link;
}

}  // namespace squall::core
