#include "core/codec.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>
#include <utility>

#include "core/text.hpp"

namespace squall::core {
namespace {

constexpr size_t kNone = std::string::npos;

// "1,000" is a thousand in English and one in German.
bool isAmbiguous(std::string_view text) {
  if (text.starts_with('-')) text.remove_prefix(1);
  const size_t comma = text.find(',');
  return comma >= 1 && comma <= 3 && text.size() == comma + 4 && text[0] != '0' &&
         text.find_first_not_of("0123456789,") == kNone;
}

// Takes a sign and then digits off the front of `rest`, with one decimal mark if `fractions`. Up to 15 digits are
// exact. By hand, because strtod() would be a twentieth of a figure's download.
struct Digits {
  double value = 0;
  int decimals = 0;
};
std::optional<Digits> takeDigits(std::string_view& rest, bool fractions) {
  const double sign = rest.starts_with('-') ? -1 : 1;
  if (rest.starts_with('-') || rest.starts_with('+')) rest.remove_prefix(1);
  Digits digits;
  bool any = false;
  for (bool marked = false; !rest.empty(); rest.remove_prefix(1)) {
    if (rest[0] >= '0' && rest[0] <= '9') {
      any = true;
      if (marked && std::abs(digits.value) > 1e18) continue;
      digits = {10 * digits.value + sign * (rest[0] - '0'), digits.decimals + static_cast<int>(marked)};
    } else if (!fractions || (rest[0] != '.' && rest[0] != ',') || std::exchange(marked, true)) {
      break;
    }
  }
  return any ? std::optional{digits} : std::nullopt;
}

std::optional<double> parseNumber(std::string_view text) {
  if (isAmbiguous(text)) return std::nullopt;
  const auto digits = takeDigits(text, true);
  std::optional exponent = Digits{};
  if (text.starts_with('e')) exponent = takeDigits(text = text.substr(1), false);
  if (!digits || !exponent || !text.empty()) return std::nullopt;
  const double shift = std::clamp(exponent->value - digits->decimals, -300.0, 300.0);
  return shift < 0 ? digits->value / std::pow(10.0, -shift) : digits->value * std::pow(10.0, shift);
}

std::optional<double> parseBoolean(std::string_view text) {
  const std::string word = concat({" ", text, " "});
  if (text.empty() || std::string_view{" true on yes "}.contains(word)) return 1;
  if (std::string_view{" false off no "}.contains(word)) return 0;
  return parseNumber(text);
}

std::optional<double> parseColor(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  if (text.starts_with("0x")) text.remove_prefix(2);
  std::string digits;
  for (const char digit : text) digits.append(text.size() == 3 ? 2 : 1, digit);
  unsigned rgb = 0;
  const char* end = digits.data() + digits.size();
  if (digits.size() != 6 || std::from_chars(digits.data(), end, rgb, 16).ptr != end) return std::nullopt;
  return rgb;
}

std::string skipped(const Param& param, std::string_view text, std::string_view why) {
  return concat({quote(param.key), " was skipped: ", quote(text), " ", why});
}

std::string readChoice(Values& values, const Param& param, std::string_view text) {
  const auto choices = param.choices();
  const auto found = std::ranges::find(choices, text);
  if (found == choices.end()) {
    return skipped(param, text, concat({"is not one of ", join(choices, ", "), ".", suggestion(text, choices)}));
  }
  values.set(param.key, static_cast<double>(found - choices.begin()));
  return {};
}

std::string readList(Values& values, const Param& param, std::string_view text) {
  std::vector<double> numbers;
  bool clamped = false;
  const auto items = split(text, '/');
  for (const std::string_view item : items) {
    auto parts = split(item, 'x');
    if (std::ssize(parts) > param.arity) return skipped(param, item, "has too many numbers.");
    parts.resize(param.arity, "0");
    for (const std::string_view part : parts) {
      const auto number = parseNumber(part);
      if (!number) return skipped(param, part, "is not a number.");
      clamped = clamped || *number != param.clamp(*number);
      numbers.push_back(*number);
    }
  }
  values.setList(param.key, numbers);
  if (std::ssize(items) > param.capacity) {
    return concat({quote(param.key), " was cut to its limit of ", formatNumber(param.capacity, 0), " items."});
  }
  return clamped ? concat({quote(param.key), " had numbers out of range, which were clamped."}) : "";
}

std::string readScalar(Values& values, const Param& param, std::string text) {
  std::optional<double> value;
  std::string_view why;
  if (param.type == Type::Color) {
    value = parseColor(text);
    why = "is not a hex colour such as 3af or 33aaff.";
  } else if (param.type == Type::Boolean) {
    value = parseBoolean(text);
    why = "is not 0 or 1.";
  } else {
    if (text.ends_with(lowercase(param.unit))) text.resize(text.size() - param.unit.size());
    value = parseNumber(text);
    why = isAmbiguous(text) ? "could be thousands or decimals. Use a point, or no separator." : "is not a number.";
  }
  if (!value) return skipped(param, text, why);
  values.set(param.key, *value);
  if (param.clamp(*value) == *value) return {};
  return concat({quote(param.key), " was clamped to ", writeValue(values, param), ": ", quote(text), " is outside ",
                 formatNumber(param.min, param.decimals()), " to ", formatNumber(param.max, param.decimals()), "."});
}

std::string writeList(std::span<const double> numbers, const Param& param) {
  std::string text;
  for (size_t i = 0; i < numbers.size(); ++i) {
    const bool first = i % param.arity == 0;
    text.append(i == 0 ? "" : (first ? "/" : "x")).append(formatNumber(numbers[i], param.decimals()));
    while ((i + 1) % param.arity == 0 && text.ends_with("x0")) text.resize(text.size() - 2);
  }
  return text;
}

}  // namespace

std::string readValue(Values& values, const Param& param, std::string_view text) {
  std::string plain = lowercase(text);
  std::erase(plain, ' ');
  replaceAll(plain, "\u2212", "-");
  if (param.type == Type::Choice) return readChoice(values, param, plain);
  if (param.type == Type::List) return readList(values, param, plain);
  return readScalar(values, param, plain);
}

std::string writeValue(const Values& values, const Param& param) {
  switch (param.type) {
    case Type::Choice: return std::string{param.choices()[values.integer(param.key)]};
    case Type::List: return writeList(values.list(param.key), param);
    case Type::Color: {
      std::string hex;
      for (int shift = 20; shift >= 0; shift -= 4) hex += "0123456789abcdef"[values.integer(param.key) >> shift & 15];
      return hex;
    }
    default: return formatNumber(values.number(param.key), param.decimals());
  }
}

}  // namespace squall::core
