#include "tests/app/link/link_ends.h"
#include "tests/support/errors.h"
#include "tests/support/test.h"

#include <random>

using namespace arcsketch;
using namespace arcsketch::test;
using namespace std::chrono_literals;

class LiveLinkTest : public QObject {
    Q_OBJECT
private slots:
    void isOffUntilAskedAndExplainsAPortInUse() {
        const Editor first;
        LiveLink second;
        QVERIFY(!second.isListening());
        VERIFY_ERROR(second.listen(first.port()), QString("port %1 is in use").arg(first.port()));
        QCOMPARE(second.port(), 0);
    }

    void sendsTheExportOnConnectingAndAfterEachEdit() {
        Editor editor;
        Game game(editor);
        QCOMPARE(game.peerAddress(), QHostAddress(QHostAddress::LocalHost));
        QCOMPARE(editor.games(), {QString("127.0.0.1:%1").arg(game.localPort())});
        QCOMPARE(game.nextLine(), "clips {}");
        editor.publish("{}", {"lob"});
        editor.publish("{2}", {"lob"});
        QCOMPARE(game.nextLine(), "clips {2}");
        editor.stop();
        QCOMPARE(editor.games(), {});
        QTRY_COMPARE(game.state(), QAbstractSocket::UnconnectedState);
    }

    void animateReachesTheEditorAndTheOtherGames() {
        Editor editor;
        Game sender(editor), other(editor);
        sender.write("animate 弹 道:1,");
        QTest::qWait(10);
        sender.write("2:-3.5,4\r\nanimate nobody\n");
        QCOMPARE(other.nextLine(), "clips {}");
        QCOMPARE(other.nextLine(), "animate 弹 道:1,2:-3.5,4");
        QCOMPARE(sender.nextLine(), "clips {}");
        QCOMPARE(sender.nextLine(), "error there is no clip named \"nobody\"");
        QCOMPARE(editor.requests.size(), 1U);
        QCOMPARE(editor.requests[0].clip, "弹 道");
        QVERIFY(editor.requests[0].caster == Vec2(1, 2) && editor.requests[0].target == Vec2(-3.5, 4));
        other.close();
        QTRY_COMPARE(editor.games().size(), 1);
    }

    void hearsAGameThatLeavesAtOnce() {
        Editor editor;
        Game game(editor);
        QCOMPARE(game.nextLine(), "clips {}");
        game.write(QByteArray("animate lob\n").repeated(1000));
        game.disconnectFromHost();
        QTRY_VERIFY(editor.games().isEmpty());
        QCOMPARE(editor.requests.size(), 1000U);
    }

    void readsPointsFromTheEnd() {
        const QSet<QString> names{"a:b", "c:1,2"};
        QCOMPARE(parseAnimate("animate a:b:5,6", names).clip, "a:b");
        QVERIFY(!parseAnimate("animate a:b:5,6", names).target);
        QVERIFY(!parseAnimate("animate c:1,2", names).caster);
        QVERIFY(parseAnimate("animate c:1,2:3,4", names).caster == Vec2(3, 4));
        VERIFY_ERROR(parseAnimate("animate a:b:nan,0", names), "limit");
        VERIFY_ERROR(parseAnimate("animate a:b:0,0:2e6,0", names), "limit");
        VERIFY_ERROR(parseAnimate("animate a:b:1", names), "no clip named \"a:b:1\"");
    }

    void answersRubbishAndCarriesOn() {
        Editor editor;
        Game game(editor);
        QCOMPARE(game.nextLine(), "clips {}");
        std::mt19937 random(1);
        for (int i = 0; i < 40; ++i) {
            QByteArray line = i % 2 == 0 ? "" : "animate \r";
            for (int length = 0; length < i * 50; ++length)
                line += static_cast<char>(random() % (i % 4 < 2 ? 256 : 128));
            game.write(line.replace('\n', ' ') + '\n');
            const QByteArray answer = game.nextLine();
            QVERIFY2(answer.startsWith("error ") && answer.isValidUtf8() && !answer.contains('\r'), answer);
        }
        game.write("animate lob" + QByteArray(1'000'000, ' ') + "animate lob\nanimate lob:7,8\n");
        VERIFY_CONTAINS(game.nextLine(), "limit of 4 KiB");
        QTRY_COMPARE(editor.requests.size(), 1U);
        QVERIFY(editor.requests[0].caster == Vec2(7, 8));
    }

    void hangsUpOnAnHttpRequest() {
        Editor editor;
        for (const QByteArray& address : {QByteArray("/"), "/" + QByteArray(10'000, 'a'), QByteArray("*")}) {
            Game browser(editor);
            browser.write("POST " + address + " HTTP/1.1\r\nContent-Length: 12\r\n\r\nanimate lob\n");
            QTRY_VERIFY(editor.games().isEmpty());
#ifndef Q_OS_WIN // Wine tells the other end nothing where bytes were left unread
            QTRY_COMPARE(browser.state(), QAbstractSocket::UnconnectedState);
#endif
        }
        QVERIFY(editor.requests.empty());
        editor.publish("{}", {"GET / HTTP/1.1"});
        Game game(editor);
        game.write("animate GET / HTTP/1.1\n");
        QTRY_COMPARE(editor.requests.size(), 1U);
    }

    void takesALineOfJustTheLimit() {
        Editor editor;
        const QByteArray name(4096 - 8, 'n');
        editor.publish("{}", {name, name + 'n'});
        Game game(editor);
        game.write("animate " + name + "n\nanimate " + name + "\r\n");
        QTRY_COMPARE(editor.requests.size(), 1U);
        QCOMPARE(editor.requests[0].clip, name);
    }

    void dropsAGameThatFallsFarBehindWhileOthersKeepUp() {
        Editor editor;
        Game deaf(editor), lively(editor);
        deaf.stopReading();
        QCOMPARE(lively.nextLine(), "clips {}");
        for (int edit = 0; edit < 100 && editor.games().size() == 2; ++edit) {
            const QByteArray line = QByteArray::number(edit) + QByteArray(1 << 20, 'x');
            editor.publish(line, {});
            QVERIFY(lively.nextLine() == "clips " + line);
        }
        QCOMPARE(editor.games(), {QString("127.0.0.1:%1").arg(lively.localPort())});
    }

    void dropsAGameThatTakesNothingForLong() {
        Editor editor(100ms);
        Game deaf(editor);
        deaf.stopReading();
        editor.publish(QByteArray(40 << 20, 'x'), {});
        QCOMPARE(editor.games().size(), 1);
        QTRY_VERIFY(editor.games().isEmpty());
    }
};

ARCSKETCH_TEST(LiveLinkTest)
#include "live_link_test.moc"
