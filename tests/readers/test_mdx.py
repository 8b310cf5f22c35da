"""What MDX adds to Markdown."""

import pytest

from tests.readers.test_markdown import blocks


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Text.\n\n    Not code.", ["Text.", "Not code."]),
        ("import {\n  A,\n\n  B,\n} from 'a'\nexport const b = '}'\n\nText.", ["Text."]),
        ("It has {items.map((item) => <b>{item}</b>)}{' '}and <Icon />.", ["It has · and ·."]),
        ("Take \\{name\\} from <Link to={a > b}>the list</Link>.", ["Take {name} from the list."]),
        ('<Figure\n  style={{ float: "right" }}\n  alt="A > b"\n  {...rest}\n/>\nText.', ["Text."]),
        (
            "<Tabs>\n  <Tab>\n    One\n    Two.\n\n    - Item\n\n    ```\n    code\n    ```\n  </Tab>\n"
            "  <Tab>Three.</Tab>\n</Tabs>",
            ["One Two.", "item: Item", "Three."],
        ),
        ('<Callout type="error">One.\n\nTwo.</Callout>\n\nOut.', ["warning: One. Two.", "Out."]),
        ("<FileTree>\n- src\n</FileTree>\n\nSo <Math><MathI>y</MathI> = 2</Math> holds.", ["So · holds."]),
        ("<>\n  <Step>Do it.</Step>\n</>", ["step: Do it."]),
    ],
)
def test_blocks(source, expected):
    assert blocks(source, "mdx") == expected
