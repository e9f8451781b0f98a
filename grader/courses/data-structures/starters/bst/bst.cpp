// A binary search tree, and a program that carries out commands on it.
// It has two faults for you to find: one crashes, and one leaks memory.
#include <cstdio>
#include <cstring>

class SearchTree {
  public:
    SearchTree() = default;
    SearchTree(const SearchTree &) = delete;
    SearchTree &operator=(const SearchTree &) = delete;

    ~SearchTree() {
        destroy(root);
    }

    bool contains(int value) {
        return *link_to(value) != nullptr;
    }

    bool insert(int value) {
        Node *leaf = new Node{value, nullptr, nullptr};
        Node **link = link_to(value);
        if (*link) {
            return false;
        }
        *link = leaf;
        return true;
    }

    bool remove(int value) {
        Node **link = link_to(value);
        Node *found = *link;
        if (found->left && found->right) {
            link = &found->right;
            while ((*link)->left) {
                link = &(*link)->left;
            }
            found->value = (*link)->value;
        }
        Node *dropped = *link;
        if (!dropped) {
            return false;
        }
        *link = dropped->left ? dropped->left : dropped->right;
        delete dropped;
        return true;
    }

    void print(const char *order) const {
        print(root, order);
        std::puts(root ? "" : "empty");
    }

  private:
    struct Node {
        int value;
        Node *left, *right;
    };

    Node *root = nullptr;

    // The link that points to the value's node, or the empty link where it belongs.
    Node **link_to(int value) {
        Node **link = &root;
        while (*link && (*link)->value != value) {
            link = value < (*link)->value ? &(*link)->left : &(*link)->right;
        }
        return link;
    }

    static void print(const Node *node, const char *order) {
        if (!node) {
            return;
        }
        if (std::strcmp(order, "preorder") == 0) {
            std::printf("%d ", node->value);
        }
        print(node->left, order);
        if (std::strcmp(order, "inorder") == 0) {
            std::printf("%d ", node->value);
        }
        print(node->right, order);
        if (std::strcmp(order, "postorder") == 0) {
            std::printf("%d ", node->value);
        }
    }

    static void destroy(Node *node) {
        if (node) {
            destroy(node->left);
            destroy(node->right);
            delete node;
        }
    }
};

int main() {
    SearchTree tree;
    char command[16];
    int count = 0, value = 0;
    if (std::scanf("%d", &count) != 1) {
        return 1;
    }
    while (count-- > 0 && std::scanf("%15s", command) == 1) {
        if (std::strstr(command, "order")) {
            tree.print(command);
        } else if (std::scanf("%d", &value) != 1) {
            return 1;
        } else if (std::strcmp(command, "insert") == 0) {
            std::puts(tree.insert(value) ? "inserted" : "duplicate");
        } else if (std::strcmp(command, "remove") == 0) {
            std::puts(tree.remove(value) ? "removed" : "missing");
        } else {
            std::puts(tree.contains(value) ? "found" : "missing");
        }
    }
}
