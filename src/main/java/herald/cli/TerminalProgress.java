package herald.cli;

import herald.app.CampaignService;
import herald.app.Installation;
import herald.app.ProgressListener;
import herald.game.text.Message;
import herald.game.text.Narrator;
import java.time.Duration;

/** Tells the person at a terminal why a command is taking its time. */
record TerminalProgress(Terminal terminal, Narrator narrator) implements ProgressListener {
    /** The smallest total for which a counter is shown. Smaller jobs finish too quickly for a counter to help. */
    private static final int FEWEST_COUNTED = 20;

    static CampaignService service(Terminal terminal, Installation installation) {
        return new CampaignService(installation, new TerminalProgress(terminal, new Narrator(installation.wording())));
    }

    @Override
    public void waitingForAnotherRun() {
        terminal.say(narrator.say("cli.waiting-for-run"));
    }

    @Override
    public void waitingForServer(String host, Duration time) {
        terminal.say(
                narrator.text(Message.of("remote.waiting").with("host", host).with("seconds", (double)
                        time.plusMillis(999).toSeconds())));
    }

    @Override
    public void sent(Message line) {
        terminal.say(narrator.text(line));
    }

    @Override
    public synchronized void outputMade(int done, int total) {
        count("cli.progress", done, total);
    }

    @Override
    public void campaignsPlayed(int done, int total) {
        count("simulate.progress", done, total);
    }

    private void count(String key, int done, int total) {
        if (terminal.interactive() && total >= FEWEST_COUNTED) {
            String line = narrator.text(Message.of(key).with("done", done).with("total", total));
            terminal.out().print("\r" + (done < total ? line : " ".repeat(line.length()) + "\r"));
            terminal.out().flush();
        }
    }
}
