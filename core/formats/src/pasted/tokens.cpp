#include "pasted/tokens.h"

#include <kerf/base/error.h>
#include <kerf/base/limits.h>

#include <QRegularExpression>

namespace kerf::pasted {
namespace {

QChar plainForm(QChar c)
{
    constexpr char16_t fullWidthOffset = 0xfee0;
    if (c >= u'！' && c <= u'～')
        return QChar(c.unicode() - fullWidthOffset);
    if (c == u'−' || (c >= u'‐' && c <= u'–'))
        return u'-';
    if (c >= u'‘' && c <= u'‟')
        return u'"';
    if (c == u'\r' || c == QChar::LineSeparator || c == QChar::ParagraphSeparator)
        return u'\n';
    return c.category() == QChar::Separator_Space || c.category() == QChar::Other_Format ? u' ' : c;
}

bool isWordPart(QChar c)
{
    return c.isLetterOrNumber() || c == u'_';
}

bool startsNumber(QStringView rest)
{
    return rest[0].isDigit() || (rest.size() > 1 && rest[0] == u'.' && rest[1].isDigit());
}

Token numberAt(QStringView rest, int line)
{
    qsizetype end = 0;
    const auto isExponentSign = [&] {
        return (rest[end] == u'-' || rest[end] == u'+') && rest[end - 1].toLower() == u'e';
    };
    while (end < rest.size() && (isWordPart(rest[end]) || rest[end] == u'.' || isExponentSign()))
        ++end;
    Token token{Token::Kind::Number, rest.first(end).toString(), line};
    static const QRegularExpression form(R"(^((?:\d++\.?\d*+|\.\d+)(?:[eE][-+]?\d+)?)(?:_?f32|_?f64|[fFdDL])?$)");
    bool isRead = false;
    token.value = form.match(token.text).captured(1).toDouble(&isRead);
    if (!isRead)
        fail(line, Message::tr("\"%1\" is not a number that Kerf can read").arg(spelled({&token, 1})));
    return token;
}

Token tokenAt(QStringView rest, int line)
{
    if (startsNumber(rest))
        return numberAt(rest, line);
    if (isWordPart(rest[0])) {
        const auto end = std::find_if_not(rest.begin(), rest.end(), isWordPart);
        return {Token::Kind::Word, rest.first(end - rest.begin()).toString(), line};
    }
    const bool isPair = rest.startsWith(u"::") || rest.startsWith(u"->") || rest.startsWith(u":=");
    return {rest[0] == u'\n' ? Token::Kind::LineEnd : Token::Kind::Symbol, rest.first(isPair ? 2 : 1).toString(), line};
}

} // namespace

QString withoutComments(QString text)
{
    text.replace("\r\n", "\n");
    std::transform(text.begin(), text.end(), text.begin(), plainForm);
    static const QRegularExpression comment(
        R"(/\*.*?(?:\*/|(\z))|--\[\[.*?(?:\]\]|(\z))|(?://|--|#(?!define\b|N/A|[A-Z/0]+[!?])|```)[^\n]*)",
        QRegularExpression::DotMatchesEverythingOption);
    QString kept;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : comment.globalMatch(text)) {
        if (match.lastCapturedIndex() > 0)
            fail(static_cast<int>(text.first(match.capturedStart()).count(u'\n')) + 1,
                 Message::tr("this comment has no end"));
        kept += QStringView(text).sliced(done, match.capturedStart() - done);
        kept += ' ' + QString(match.capturedView().count(u'\n'), u'\n');
        done = match.capturedEnd();
    }
    return kept + text.sliced(done);
}

std::vector<Token> tokenize(const QString& text, int firstLine)
{
    std::vector<Token> open(1);
    const auto close = [&] {
        open[open.size() - 2].inner.push_back(std::move(open.back()));
        open.pop_back();
    };
    int line = firstLine;
    for (qsizetype at = 0; at < text.size();) {
        const QChar c = text[at];
        if (c != u'\n' && (c.isSpace() || c == u'"' || c == u'\'')) {
            ++at;
            continue;
        }
        Token token = tokenAt(QStringView(text).sliced(at), line);
        token.followsSpace = at == 0 || text[at - 1].isSpace() || text[at - 1] == u'"';
        token.followsTabOrQuote = at > 0 && (text[at - 1] == u'\t' || text[at - 1] == u'"');
        at += token.text.size();
        line += c == u'\n' ? 1 : 0;
        if (QStringView(u"([{").contains(c)) {
            if (open.size() > limits::nesting)
                fail(line, Message::tr("the brackets are nested too deeply"));
            token.kind = Token::Kind::Group;
            open.push_back(std::move(token));
        } else if (!QStringView(u")]}").contains(c)) {
            open.back().inner.push_back(std::move(token));
        } else if (open.size() > 1) {
            close();
        }
    }
    // A paste often starts or stops in the middle of a block.
    while (open.size() > 1)
        close();
    return std::move(open.front().inner);
}

std::string spelled(Tokens tokens)
{
    // In characters. Enough to recognize the place, and short enough for one line of a message.
    constexpr qsizetype longest = 48;
    QString text;
    for (const Token& token : tokens) {
        if (text.size() > longest)
            break;
        text += (token.followsSpace ? " " : "") + token.text;
        if (token.isGroup())
            text += QString::fromStdString(spelled(token.inner)) + ")]}"[QStringView(u"([{").indexOf(token.text)];
    }
    text = text.simplified();
    return (text.size() > longest ? text.first(longest) + "…" : text).toStdString();
}

void fail(int line, const Message& cause)
{
    throw Error(Message::tr("Line %1: %2.").arg(line).arg(cause));
}

void failOnDecimalComma(int line)
{
    fail(line, Message::tr("a comma seems to stand inside a number; write 1.5, not 1,5, and 1000, not 1,000"));
}

} // namespace kerf::pasted
