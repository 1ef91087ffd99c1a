#include "core/link.hpp"

#include <gtest/gtest.h>

#include "core/text.hpp"
#include "probe_effect.hpp"

namespace squall::testing {
namespace {

const std::string kClean = "v=1&fx=sea&wind=12.5&dir=-30&tint=33aaff&boat=1&end";
const std::string kUrl = "https://example.org/docs/squall/#" + kClean;

struct Opened {
  std::string link;
  core::Warnings warnings;
};

Opened open(std::string_view text) {
  core::Scene scene{probes()};
  core::Warnings warnings = scene.open(text);
  return {scene.link(core::Scope::Settings), std::move(warnings)};
}

std::string with(std::string text, std::string_view from, std::string_view to) {
  core::replaceAll(text, from, to);
  return text;
}

void expectClean(const std::string& text) {
  const Opened opened = open(text);
  EXPECT_EQ(opened.link, kClean) << text;
  EXPECT_EQ(opened.warnings, core::Warnings{}) << text;
}

void expectWarning(const std::string& text, const std::string& kept, const std::string& words) {
  const Opened opened = open("fx=sea&" + text);
  EXPECT_EQ(opened.link, "v=1&fx=sea" + kept + "&end") << text;
  ASSERT_EQ(opened.warnings.size(), 1U) << text;
  EXPECT_NE(opened.warnings[0].find(words), std::string::npos) << opened.warnings[0];
}

TEST(Link, IsReadFromAFragmentAQueryOrABareList) {
  for (const std::string& text :
       {kClean, "#" + kClean, "?" + kClean, kUrl, with(kUrl, "#", "index.html?"), "/squall/embed/#" + kClean,
        "example.org/#" + kClean, with(kUrl, "#", "#/?"), with(kUrl, "#", "?v=1&fx=sea&fetch=3&end#")}) {
    expectClean(text);
  }
  EXPECT_EQ(open("https://example.org/a=b/").warnings, core::Warnings{});
}

TEST(Link, SurvivesEscapingAtAnyDepth) {
  for (const char* ampersand : {"&amp;", "&amp;amp;", "&amp;amp;amp;", "&AMP;", "%26", "%2526", "%26amp%3B", "&#38;",
                                "&#x26;", "\\&", "\\u0026", "&&", "＆"}) {
    expectClean(with(kUrl, "&", ampersand));
  }
  expectClean(with(with(with(kUrl, "#", "%23"), "=", "%3D"), "&", "%26"));
  expectClean(with(kUrl, "-", "\\-"));
  expectClean(with(kUrl, "-", "%E2%88%92"));
}

TEST(Link, SurvivesThePunctuationOfTheSentenceAroundIt) {
  const std::vector<std::pair<std::string, std::string>> wrappers{
      {"", "."},         {"", ","},  {"", "!"},    {"", "?"},    {"(", ")."},     {"**", "**"},
      {"_", "_"},        {"<", ">"}, {"\"", "\""}, {"`", "`"},   {"", "。"},      {"「", "」"},
      {"", "%E3%80%82"}, {"", "…"},  {"", "%22"},  {" ", " \n"}, {"[a=b](", ")"}, {"Look: ", " so nice"},
      {"", "。见上"},    {"“", "”"}, {"", "/"}};
  for (const auto& [before, after] : wrappers) {
    expectClean(core::concat({before, kUrl, after}));
  }
  for (const char* after : {".", ")", "**", "。", ").", "!"}) {
    expectClean(std::string{"#fx=sea&dir=-30&tint=3af&boat=1&wind=12.5"} + after);
  }
}

TEST(Link, SkipsTrackersSilently) {
  expectClean(kUrl + "?utm_source=chat&utm_medium=a%26b%3Dc");
  expectClean(kUrl + "&fbclid=IwAR0_x-y&gclid=1&si=abc");
  expectClean(with(kUrl, "#", "?mc_cid=1&amp;igsh=x&_hsenc=2&ref=news#"));
}

TEST(Link, SurvivesLineWrappingAnywhere) {
  for (size_t at = 1; at < kClean.size(); ++at) {
    expectClean(core::concat({"#", kClean.substr(0, at), "\r\n", kClean.substr(at)}));
  }
}

TEST(Link, IsReadAsPeopleTypeIt) {
  for (const char* text :
       {"FX=Sea&WIND=12,5&Dir=-30&tint=#3AF&boat=true", "fx = sea & wind = 12.5 & dir = -30 & tint = #3af & boat",
        "fx=sea wind=12.5 dir=−30 tint=0x33AAFF boat=on", "fx=sea; wind=12.50 m/s; dir=-30°; tint=%233af; boat=yes",
        "tint=3af&boat=1&wind=+1.25e+1&dir=-30&fx=sea", "fx=\"sea\"&wind='12.5'&dir=-30&tint=3af&boat=1",
        "fx=sea\nwind=12.5\ndir=-30\ntint=3af\nboat=1\n"}) {
    expectClean(text);
  }
}

TEST(Link, WarnsWhereverItIsCutAfterItsVersion) {
  for (size_t length = 3; length < kClean.size(); ++length) {
    const Opened opened = open("#" + kClean.substr(0, length));
    ASSERT_FALSE(opened.warnings.empty()) << length;
    EXPECT_NE(opened.warnings[0].find("cut off"), std::string::npos);
  }
  EXPECT_EQ(open("v=1&fx=sea&wind=12.5&di").link, "v=1&fx=sea&wind=12.5&end");
}

TEST(Link, ClampsOrSkipsABadValueAndNamesItsKey) {
  expectWarning("wind=99", "&wind=40", "\"wind\" was clamped to 40");
  expectWarning("wind=1e999", "&wind=40", "\"wind\" was clamped");
  expectWarning("fetch=0", "&fetch=1", "\"fetch\" was clamped to 1");
  for (const char* value : {"NaN", "inf", "0x10", "", "1.2.3", "--1", "fast"}) {
    expectWarning(std::string{"wind="} + value, "", "\"wind\" was skipped");
  }
  expectWarning("fetch=1,000", "", "thousands or decimals");
  expectWarning("tint=12345", "", "\"tint\" was skipped");
  expectWarning("at=1x2x3", "", "\"at\" was skipped");
  expectWarning("at=1x2/3/5x6/7x8", "&at=1x2/3/5x6", "limit of 3");
  expectWarning("v=2&end", "", "version 1, not \"2\"");
}

TEST(Link, SuggestsWhatAMisspellingMeant) {
  expectWarning("wnid=3", "", "Did you mean \"wind\"?");
  expectWarning("direction=3", "", "Did you mean \"dir\"?");
  expectWarning("view=wier", "", "Did you mean \"wire\"?");
  expectWarning("preset=gael", "", "Did you mean \"gale\"?");
  expectWarning("rain=3", "", "It belongs to fx=pond.");
}

TEST(Link, PastTheLimitKeepsItsStartAndNamesTheKeyThatWasCut) {
  expectWarning("dir=5&wind=" + std::string(1 << 20, '9'), "&dir=5", "16384 characters. \"wind\" and everything");
  std::string junk;
  for (int i = 0; i < 2000; ++i) junk += "k" + std::to_string(i) + "=1&";
  EXPECT_LE(open(junk).warnings.size(), 10U);
}

// Found by the fuzzer: each stray version added a warning, without limit.
TEST(Link, OnlyTheLastVersionCounts) { expectWarning("v=a&v=b&v=c&v=d&fx=sea&dir=5&end", "&dir=5", "not \"d\""); }

TEST(Link, AppliesThePresetFirstAndSpellsItOut) {
  EXPECT_EQ(open("wind=3&preset=gale&fx=sea").link, "v=1&fx=sea&wind=3&dir=45&end");
}

}  // namespace
}  // namespace squall::testing
