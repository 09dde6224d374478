package herald.publish.markup;

import java.util.ArrayList;
import java.util.List;

/** Splits a post's blocks into as few parts as the forum allows, all of about equal length. */
record PostSplitter(Profile profile, List<PostBlock> blocks) {

    /**
     * Returns the parts. Each closes every tag that it opens.
     *
     * @param reserved the space to leave in each part for the part number, if there are several parts
     */
    List<String> parts(int reserved) {
        List<String> whole = new Packing(profile.length()).all();
        if (whole.size() <= 1) {
            return whole;
        }
        int enough = profile.length() - reserved;
        List<String> parts = new Packing(enough).all();
        int tooLittle = enough / 2;
        while (enough - tooLittle > profile.length() / 100) {
            int budget = (enough + tooLittle) / 2;
            List<String> evener = new Packing(budget).all();
            if (evener.size() <= parts.size()) {
                parts = evener;
                enough = budget;
            } else {
                tooLittle = budget;
            }
        }
        return parts;
    }

    /** One attempt at a split, which fills each part up to the budget before it starts the next. */
    private final class Packing {
        private final int budget;
        private final List<String> parts = new ArrayList<>();
        private final StringBuilder part = new StringBuilder();
        private int used;
        private int pictures;
        private String headings = "";

        Packing(int budget) {
            this.budget = budget;
        }

        /** Packs all the blocks and returns the parts. Trailing headings with no content are dropped. */
        List<String> all() {
            blocks.forEach(this::place);
            nextPart();
            return parts;
        }

        private void place(PostBlock block) {
            if (block.leads()) {
                if (size(headings + block.markup()) > profile.room() && !headings.isEmpty()) {
                    add(PostBlock.of(""));
                }
                headings += block.markup() + "\n";
            } else if (size(headings + block.markup()) <= budget) {
                add(block);
            } else {
                split(block);
            }
        }

        private void split(PostBlock block) {
            List<String> items = block.items();
            int from = 0;
            while (from < items.size()) {
                int frame = size(headings + block.tag().around(""));
                if (used + frame + profile.size(items.get(from)) > budget) {
                    nextPart();
                }
                int to = from + 1;
                int taken = used + frame + profile.size(items.get(from));
                while (to < items.size() && taken + profile.size("\n" + items.get(to)) <= budget) {
                    taken += profile.size("\n" + items.get(to++));
                }
                add(block.slice(from, to));
                from = to;
            }
        }

        private void add(PostBlock block) {
            String markup = headings + block.markup();
            int more =
                    markup.length() - markup.replace(ControlMarks.PICTURE, "").length();
            int size = size(markup);
            if (used + size > budget || pictures + more > profile.images()) {
                nextPart();
            }
            part.append(markup).append("\n\n");
            used += size;
            pictures += more;
            headings = "";
        }

        private void nextPart() {
            if (used > 0) {
                parts.add(ControlMarks.erase(part.toString()).strip() + "\n");
            }
            part.setLength(0);
            used = 0;
            pictures = 0;
        }

        /** Measures the markup together with the blank line that follows it. */
        private int size(String markup) {
            return profile.size(markup) + profile.size("\n\n");
        }
    }
}
